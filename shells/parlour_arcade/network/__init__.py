"""The window as a server. It is imported only when there are guests, or a phone is wanted."""
