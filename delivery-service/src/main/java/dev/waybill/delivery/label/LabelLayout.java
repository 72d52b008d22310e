package dev.waybill.delivery.label;

import dev.waybill.contracts.address.AddressFormat;
import dev.waybill.delivery.label.LabelContent.Service;
import dev.waybill.delivery.label.sheet.Block;
import dev.waybill.delivery.label.sheet.Box;
import dev.waybill.delivery.label.sheet.Canvas;
import dev.waybill.delivery.label.text.Paragraph;
import dev.waybill.delivery.label.text.Typesetter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where everything stands on the own fleet's label, in a PDF and in ZPL alike. */
final class LabelLayout {

    static final Box FOUR_BY_SIX = new Box(0, 0, 4 * 72, 6 * 72);

    private static final float MARGIN = 14;
    private static final float WIDTH = FOUR_BY_SIX.width() - 2 * MARGIN;
    private static final float RULE = 1.5f;
    private static final float GAP = 4;

    private final LabelContent label;
    private final Typesetter typesetter;
    private final Canvas canvas;

    LabelLayout(LabelContent label, Typesetter typesetter, Canvas canvas) {
        this.label = label;
        this.typesetter = typesetter;
        this.canvas = canvas;
    }

    void draw() {
        head();
        canvas.fill(band(74, RULE));
        recipient(78, 286);
        canvas.fill(band(288, RULE));
        write((isReturn() ? "Return of order " : "Order ") + label.reference(), band(293, 18), 11);
        canvas.fill(band(312, RULE));
        // The space on either side is the barcode's quiet zone.
        canvas.barcode(label.trackingCode(), new Box(32, 324, 224, 72));
        write(label.trackingCode(), new Box(32, 400, 224, 18), 14);
    }

    private void head() {
        if (label.from() != null) {
            write(set(AddressFormat.linesOf(label.from()), label.from().country()), new Box(MARGIN, 12, 160, 59), 8.5f);
        }
        write(label.service().name(), new Box(184, 14, 92, 26), label.service() == Service.STANDARD ? 13 : 19);
        if (label.weightGrams() > 0) {
            write(Weights.kilograms(label.weightGrams()), new Box(184, 44, 92, 14), 10);
        }
    }

    /** What the driver needs at the door is stacked from the bottom, and the address gets the rest. */
    private void recipient(float top, float bottom) {
        float y = bottom;
        if (label.collect() != null) {
            y -= 30 + GAP;
            frame(band(y, 30));
            write("COLLECT " + label.collect(), band(y, 30).inset(4), 17);
        }
        y = stack("Note: ", label.instructions(), y, 52, 10);
        y = stack("Tel. ", label.phone(), y, 16, 12);
        write(isReturn() ? "RETURN TO" : "DELIVER TO", band(top, 12), 8);
        write(set(AddressFormat.linesOf(label.to()), label.to().country()), band(top + 13, y - top - 13 - GAP), 18);
    }

    /** @return the top of what it wrote */
    private float stack(String caption, @Nullable String text, float bottom, float highest, float size) {
        if (text == null || text.isBlank()) {
            return bottom;
        }
        Block block = Block.fitted(set(List.of(caption + text), label.to().country()), band(0, highest), size);
        float top = bottom - block.height() - GAP;
        block.draw(canvas, band(top, highest));
        return top;
    }

    private void frame(Box box) {
        canvas.fill(new Box(box.left(), box.top(), box.width(), RULE));
        canvas.fill(new Box(box.left(), box.bottom() - RULE, box.width(), RULE));
        canvas.fill(new Box(box.left(), box.top(), RULE, box.height()));
        canvas.fill(new Box(box.right() - RULE, box.top(), RULE, box.height()));
    }

    private void write(String text, Box box, float largest) {
        write(set(List.of(text), label.to().country()), box, largest);
    }

    private void write(List<Paragraph> paragraphs, Box box, float largest) {
        Block.fitted(paragraphs, box, largest).draw(canvas, box);
    }

    private List<Paragraph> set(List<String> lines, String country) {
        return lines.stream().map(line -> typesetter.set(line, country)).toList();
    }

    private boolean isReturn() {
        return label.service() == Service.RETURN;
    }

    private static Box band(float top, float height) {
        return new Box(MARGIN, top, WIDTH, height);
    }
}
