package dev.waybill.contracts.imports;

import java.util.List;
import java.util.Map;

/**
 * The top of a file whose columns were not understood, from which a person makes a {@link ColumnMatch}.
 *
 * @param rows each with as many cells as the header has
 * @param suggested columns by the field that they may be. It is a guess, and is never applied unseen.
 */
public record FirstRows(
        List<String> header, List<List<String>> rows, ImportLayout layout, Map<String, String> suggested) {}
