package dev.waybill.orders.imports.table;

import java.util.List;
import java.util.stream.Stream;

/** A row near the top of a file, which may be its header. */
interface Heading {

    /** Titles and notes may stand above the header, up to here. */
    int MAX_ROW = 50;

    /** Counts from 1. */
    int row();

    List<String> titles();

    /** The cells of the rows that follow it, as far as they are at hand. */
    Stream<List<String>> below();
}
