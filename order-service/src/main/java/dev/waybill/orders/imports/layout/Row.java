package dev.waybill.orders.imports.layout;

import java.util.List;

/**
 * A row of a file.
 *
 * @param number as a spreadsheet shows it
 * @param cells those that its {@link Header} knows, and then the others, which only a download of rejected rows needs
 * @param spills whether a separator inside a value has pushed its cells past the header's last column
 */
public record Row(int number, List<String> cells, boolean spills) {

    /** For all but a few fields. */
    public static final int MAX_CELL_LENGTH = 400;
}
