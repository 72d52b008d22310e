package dev.waybill.delivery.label.sheet;

import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.ULocale;
import dev.waybill.delivery.label.text.Typesetter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.pdfbox.pdmodel.PDPage;

/** An office paper, written from the top down over as many pages as it needs. */
public final class Paper {

    private static final float MARGIN = 42;
    private static final float GUTTER = 10;
    private static final float PADDING = 4;
    private static final float TEXT = 9;
    private static final float SMALL = 7.5f;
    private static final float POINTS_PER_MILLIMETRE = 72 / 25.4f;

    /** It takes a share of the width, and figures stand flush right. */
    public record Column(String heading, float share, boolean figures) {}

    private final Pdf pdf;
    private final Typesetter typesetter;
    private final String country;
    private final Box size;
    private final Box body;
    private final List<PDPage> pages = new ArrayList<>();
    private final List<Consumer<Canvas>> undrawn = new ArrayList<>();
    private float y = MARGIN;

    /** @param country where it is printed, which decides between A4 and Letter */
    public Paper(Pdf pdf, Typesetter typesetter, String country) {
        LocaleData.PaperSize paper = LocaleData.getPaperSize(new ULocale("und", country));
        this.pdf = pdf;
        this.typesetter = typesetter;
        this.country = country;
        this.size = new Box(0, 0, paper.getWidth() * POINTS_PER_MILLIMETRE, paper.getHeight() * POINTS_PER_MILLIMETRE);
        this.body = size.inset(MARGIN);
    }

    public void title(String title) {
        place(List.of(new Column("", 1, false)), List.of(title), 18, 0);
        y += 8;
    }

    /** With its text beneath. The margin is its quiet zone. */
    public void barcode(String code) {
        Box bars = new Box(MARGIN, y, body.width(), 40);
        undrawn.add(canvas -> canvas.barcode(code, bars));
        y = bars.bottom();
        place(List.of(new Column("", 1, false)), List.of(code), TEXT, 0);
    }

    public void note(String text) {
        y += 8;
        place(List.of(new Column("", 1, false)), List.of(text), TEXT, 0);
    }

    /** Side by side, each under its heading. A line break in a cell starts a new line. */
    public void panels(List<String> headings, List<String> cells) {
        List<Column> columns = evenly(headings);
        y += 8;
        place(columns, headings, SMALL, 0);
        y -= 1.5f * PADDING;
        place(columns, cells, TEXT + 1, 0);
    }

    /** Its headings are repeated on each page. */
    public void table(List<Column> columns, List<List<String>> rows, List<String> totals) {
        y += 12;
        headings(columns);
        for (List<String> row : rows) {
            List<Block> cells = set(columns, row, TEXT);
            if (turnIfShortOf(heightOf(cells))) {
                headings(columns);
            }
            place(columns, cells, 0.3f);
        }
        place(columns, totals, TEXT + 1, 1);
    }

    /** Lines to sign on, with what goes on each. */
    public void blanks(List<String> captions) {
        turnIfShortOf(70);
        y += 40;
        List<Column> columns = evenly(captions);
        boxes(columns).forEach(box -> rule(new Box(box.left(), y, box.width() - GUTTER, 0.5f)));
        place(columns, captions, SMALL, 0);
    }

    /** Numbers the pages, so that a missing one is noticed. */
    public void finish(String footer) {
        turn();
        for (int i = 0; i < pages.size(); i++) {
            String text = footer + " · Page " + (i + 1) + " of " + pages.size();
            Box foot = new Box(MARGIN, body.bottom() + 6, body.width(), 18);
            Block block = Block.fitted(List.of(typesetter.set(text, country)), foot, SMALL);
            pdf.draw(pages.get(i), canvas -> block.draw(canvas, foot));
        }
    }

    private void headings(List<Column> columns) {
        place(columns, columns.stream().map(Column::heading).toList(), SMALL, 1);
    }

    private void place(List<Column> columns, List<String> cells, float textSize, float underline) {
        place(columns, set(columns, cells, textSize), underline);
    }

    private void place(List<Column> columns, List<Block> cells, float underline) {
        turnIfShortOf(heightOf(cells));
        List<Box> boxes = boxes(columns);
        undrawn.add(canvas -> {
            for (int i = 0; i < cells.size(); i++) {
                cells.get(i).draw(canvas, boxes.get(i), columns.get(i).figures());
            }
        });
        y += heightOf(cells);
        if (underline > 0) {
            rule(new Box(MARGIN, y, body.width(), underline));
        }
    }

    private List<Block> set(List<Column> columns, List<String> cells, float textSize) {
        List<Box> boxes = boxes(columns);
        List<Block> blocks = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            blocks.add(Block.fitted(
                    cells.get(i)
                            .lines()
                            .map(line -> typesetter.set(line, country))
                            .toList(),
                    boxes.get(i),
                    textSize));
        }
        return blocks;
    }

    /** No cell is higher than half a page, so that every row fits on one. */
    private List<Box> boxes(List<Column> columns) {
        List<Box> boxes = new ArrayList<>();
        float left = MARGIN;
        for (Column column : columns) {
            float width = column.share() * (body.width() + GUTTER);
            boxes.add(new Box(left, y + PADDING - 1, width - GUTTER, body.height() / 2));
            left += width;
        }
        return boxes;
    }

    private void rule(Box box) {
        undrawn.add(canvas -> canvas.fill(box));
    }

    private boolean turnIfShortOf(float height) {
        boolean full = y + height > body.bottom();
        if (full) {
            turn();
        }
        return full;
    }

    private void turn() {
        PDPage page = pdf.addPage(size);
        pages.add(page);
        pdf.draw(page, canvas -> undrawn.forEach(part -> part.accept(canvas)));
        undrawn.clear();
        y = MARGIN;
    }

    private static List<Column> evenly(List<String> headings) {
        return headings.stream()
                .map(heading -> new Column(heading, 1f / headings.size(), false))
                .toList();
    }

    private static float heightOf(List<Block> cells) {
        return (float) cells.stream().mapToDouble(Block::height).max().orElse(0) + 2 * PADDING;
    }
}
