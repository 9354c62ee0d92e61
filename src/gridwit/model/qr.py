"""A link's QR code, as `static/util/qr.js` draws it."""


def qr_rows(link: str) -> list[str]:
    import segno

    # Trying all eight masks would take most of the time, and any of them scans.
    return ["".join(map(str, row)) for row in segno.make_qr(link, mask=2).matrix]
