package dev.waybill.orders.export;

import java.io.IOException;
import java.util.List;

/** A format of the export. A file that is never finished is not a valid one, as far as its format can show that. */
interface ExportFile {

    /** One order's rows, with the cells that {@link OrderColumns#row} gives. */
    void add(List<List<Object>> rows) throws IOException;

    void finish() throws IOException;
}
