"""Sets of squares as the bits of a number. A spare bit after each row stops lines from wrapping."""


def outflanking(own: int, rival: int, stride: int) -> int:
    """The bits just beyond each run of rival discs that starts at one of our own."""
    ends = 0
    for step in (1, stride - 1, stride, stride + 1):
        run = own << step & rival
        while run:
            run <<= step
            ends |= run
            run &= rival
        run = own >> step & rival
        while run:
            run >>= step
            ends |= run
            run &= rival
    return ends & ~(own | rival)


def around(squares: int, stride: int) -> int:
    """These bits and their neighbours."""
    wide = squares | squares << 1 | squares >> 1
    return wide | wide << stride | wide >> stride
