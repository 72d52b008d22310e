package dev.waybill.orders.imports.layout;

import java.util.List;

/**
 * A row of a file, with the cells that its {@link Header} knows.
 *
 * @param number as a spreadsheet shows it
 * @param spills whether a separator inside a value has pushed its cells past the header's last column
 */
public record Row(int number, List<String> cells, boolean spills) {

    /** Longer than any field may be. A longer cell is cut one character past this, and rejects its item. */
    public static final int MAX_CELL_LENGTH = 400;
}
