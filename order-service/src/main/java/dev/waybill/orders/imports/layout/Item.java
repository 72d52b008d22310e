package dev.waybill.orders.imports.layout;

import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.contracts.imports.ImportProblem.Kind;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.servicekit.web.StorableText;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of one order or one product. Whatever cannot be read of them is {@link Unimportable}, with its row and column. */
public record Item(Header header, List<Row> rows) {

    public static final int MAX_ROWS = OrderRequest.MAX_LINES;

    /** The reference or SKU, unchecked. */
    public String key() {
        return header.key(rows.get(0));
    }

    /** Checks the shape of the rows, without which no cell can be trusted. */
    public void requireSound() {
        Field key = header.layout().key();
        if (rows.size() > MAX_ROWS) {
            throw rejected(rows.get(MAX_ROWS), key, "too_many_rows", "is the same in more than " + MAX_ROWS + " rows");
        }
        if (isANote()) {
            throw problem(
                    rows.get(0),
                    null,
                    Kind.REJECTED,
                    "not_an_order",
                    "The row has neither a product nor an address. If it is a total or a note, remove it.");
        }
        for (Row row : rows) {
            if (row.spills()) {
                throw problem(
                        row,
                        null,
                        Kind.REJECTED,
                        "too_many_cells",
                        "The row has more cells than the header has columns. A value that holds the separator, such as 12,50, needs quotes around it.");
            }
            if (header.key(row).isEmpty()) {
                String hint = row.number() == rows.get(0).number()
                        ? ""
                        : ". If the row belongs to the order above, repeat that order's reference";
                throw rejected(row, key, "invalid", "must not be blank" + hint);
            }
            if (LooseLine.is(header, row)) {
                throw rejected(
                        row,
                        key,
                        "invalid",
                        "is \"" + Excerpt.of(text(row, key))
                                + "\", which names no order. Give each row its order's reference");
            }
        }
    }

    /** Shopify's order for a gift card has no product and no address either, but it has a payment. */
    private boolean isANote() {
        return !header.layout().ofProducts()
                && rows.size() == 1
                && Stream.of(Field.SKU, Field.STREET1, Field.FINANCIAL_STATUS)
                        .allMatch(field -> header.cell(rows.get(0), field).isBlank());
    }

    /** Empty if the cell is. The parser throws {@link IllegalArgumentException} with words that continue the column's name. */
    public <T> Optional<T> read(Row row, Field field, Function<String, T> parser) {
        String text = text(row, field);
        try {
            return text.isEmpty() ? Optional.empty() : Optional.of(parser.apply(text));
        } catch (IllegalArgumentException unreadable) {
            throw rejected(row, field, "invalid", String.valueOf(unreadable.getMessage()));
        }
    }

    <T> T require(Row row, Field field, Function<String, T> parser) {
        return read(row, field, parser).orElseThrow(() -> rejected(row, field, "invalid", "must not be blank"));
    }

    /** A value of the whole item. One row is enough to give it, and all that do must agree. */
    public <T> Optional<T> agreed(Field field, Function<String, T> parser) {
        if (!header.has(field)) {
            return Optional.empty();
        }
        Row first = rowOf(field);
        Optional<T> value = read(first, field, parser);
        for (Row row : rows) {
            if (!header.cell(row, field).equals(header.cell(first, field))) {
                Optional<T> other = read(row, field, parser);
                if (other.isPresent() && !agree(other.get(), value.orElse(null))) {
                    throw rejected(
                            row,
                            field,
                            "rows_disagree",
                            "differs from row " + first.number() + ", which has the same "
                                    + header.title(header.layout().key()));
                }
            }
        }
        return value;
    }

    public Optional<String> agreed(Field field) {
        return agreed(field, text -> text);
    }

    /** Free text, of which each row may add some. */
    Optional<String> collected(Field field) {
        if (!header.has(field)) {
            return Optional.empty();
        }
        return Optional.of(rows.stream()
                        .map(row -> text(row, field))
                        .filter(text -> !text.isEmpty())
                        .distinct()
                        .collect(joining("\n")))
                .filter(text -> !text.isEmpty());
    }

    private static boolean agree(Object one, @Nullable Object other) {
        if (one instanceof String text && other instanceof String otherText) {
            return text.equalsIgnoreCase(otherText);
        }
        return one.equals(other);
    }

    /** The first row that gives the field, or else the first of all. */
    public Row rowOf(Field field) {
        for (Row row : rows) {
            if (header.gives(row, field)) {
                return row;
            }
        }
        return rows.get(0);
    }

    /** The detail continues the column's name. */
    Unimportable rejected(Row row, Field field, String code, String detail) {
        return problem(row, field, Kind.REJECTED, code, header.title(field) + " " + detail + ".");
    }

    public Unimportable rejected(Field field, String code, String detail) {
        return rejected(rowOf(field), field, code, detail);
    }

    public Unimportable skipped(Field field, String code, String reason) {
        return problem(rowOf(field), field, Kind.SKIPPED, code, reason);
    }

    public Unimportable problem(Row row, @Nullable Field field, Kind outcome, String code, String reason) {
        return new Unimportable(ImportProblem.of(
                row.number(),
                field == null ? null : header.title(field),
                key().isEmpty() ? null : Excerpt.of(key(), Row.MAX_CELL_LENGTH),
                outcome,
                code,
                reason));
    }

    private String text(Row row, Field field) {
        String cell = header.cell(row, field);
        if (cell.length() > field.maxCellLength()) {
            throw rejected(
                    row, field, "invalid", "is too long: it has more than " + field.maxCellLength() + " characters");
        }
        StorableText.faultIn(cell).ifPresent(fault -> {
            throw rejected(row, field, "invalid", fault);
        });
        SpreadsheetDamage.in(field, SpreadsheetText.clean(cell)).ifPresent(damage -> {
            throw rejected(row, field, "spreadsheet_damage", damage);
        });
        return SpreadsheetText.read(cell);
    }
}
