"""Draws the leads as bars from 1, on a logarithmic scale."""

import math

ROW, LEFT, DOUBLING = 15, 260, 110
COLOURS = ("#3b6ea5", "#4c9a6a")


def svg(leads: dict[str, dict[str, float]]) -> str:
    """From each class's leads, by workload."""

    def across(lead: float) -> int:
        return round(LEFT + DOUBLING * math.log2(lead))

    rows = [(kind, name, lead) for kind, own in leads.items() for name, lead in own.items()]
    height = ROW * (len(rows) + 4)
    shapes = [f'<rect width="720" height="{height}" fill="white"/>']
    shapes.append(f'<text x="10" y="{ROW}">The fastest eager peer\'s time over ours</text>')
    for tick in (1, 2, 4, 8):
        shapes.append(f'<path d="M{across(tick)} {2 * ROW}V{height - ROW - 2}" stroke="#bbb"/>')
        shapes.append(
            f'<text x="{across(tick)}" y="{height - 4}" text-anchor="middle">{tick}</text>'
        )
    for index, (kind, name, lead) in enumerate(rows):
        y, colour = ROW * (index + 3), COLOURS[list(leads).index(kind) % 2]
        shapes.append(f'<text x="10" y="{y}" fill="{colour}">{kind}: {name}</text>')
        shapes.append(
            f'<path d="M{LEFT} {y - 4}H{across(lead)}" stroke="{colour}" stroke-width="10"/>'
        )
        shapes.append(f'<text x="{across(max(lead, 1)) + 4}" y="{y}">{lead:.2f}</text>')
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{height}"'
    return "\n".join([f'{head} font-family="sans-serif" font-size="11">', *shapes, "</svg>\n"])
