import io

import segno


def qr_svg(url: str, *, small: bool = False) -> str:
    """Paths alone, with nothing of the address as text. A `small` one spares every square."""
    error, border = ("l", 2) if small else ("m", 3)
    svg = io.BytesIO()
    code = segno.make_qr(url, error=error)
    code.save(svg, kind="svg", xmldecl=False, omitsize=True, light="#fff", border=border)
    return svg.getvalue().decode()
