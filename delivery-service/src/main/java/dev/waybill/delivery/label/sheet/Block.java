package dev.waybill.delivery.label.sheet;

import dev.waybill.delivery.label.text.Line;
import dev.waybill.delivery.label.text.Paragraph;
import java.util.List;

/** Wrapped text at one size. */
public record Block(List<Line> lines, float size) {

    private static final float SHRINK = 0.94f;

    public static Block wrapped(List<Paragraph> paragraphs, float width, float size) {
        return new Block(
                paragraphs.stream()
                        .flatMap(paragraph -> paragraph.wrap(width / size).stream())
                        .toList(),
                size);
    }

    /** As large as fits. Nothing is cut off. */
    public static Block fitted(List<Paragraph> paragraphs, Box box, float largest) {
        Block block = wrapped(paragraphs, box.width(), largest);
        while (block.height() > box.height()) {
            block = wrapped(paragraphs, box.width(), block.size * SHRINK);
        }
        return block;
    }

    public float height() {
        return (float) lines.stream().mapToDouble(Line::height).sum() * size;
    }

    public void draw(Canvas canvas, Box box) {
        draw(canvas, box, false);
    }

    public void draw(Canvas canvas, Box box, boolean flushRight) {
        float y = box.top();
        for (Line line : lines) {
            float left = flushRight ? box.right() - line.width() * size : box.left();
            canvas.text(line, left, y + line.above() * size, size);
            y += line.height() * size;
        }
    }
}
