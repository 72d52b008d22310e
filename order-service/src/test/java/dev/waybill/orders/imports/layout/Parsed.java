package dev.waybill.orders.imports.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.orders.imports.table.CsvFile;
import dev.waybill.orders.imports.table.ItemNumbers;
import dev.waybill.orders.intake.OrderRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Assertions;

/** Reads a file as an import does, with a map in place of the database. */
final class Parsed {

    private Parsed() {}

    static List<Item> items(String text) {
        return items(text.getBytes(UTF_8), UTF_8);
    }

    static List<Item> items(byte[] bytes, Charset charset) {
        try {
            var file = new CsvFile(new ByteArrayInputStream(bytes), charset);
            var numbers = new ItemNumbers(file.header());
            Map<Integer, List<Row>> rows = new TreeMap<>();
            for (Row row = file.next(); row != null; row = file.next()) {
                rows.computeIfAbsent(numbers.of(row), item -> new ArrayList<>()).add(row);
            }
            return rows.values().stream()
                    .map(itsRows -> new Item(file.header(), itsRows))
                    .toList();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    static List<OrderRequest> orders(String text) {
        return items(text).stream().map(Parsed::order).toList();
    }

    static OrderRequest order(Item item) {
        item.requireSound();
        StatusRules.requireOpen(item);
        return OrderInFile.read(item, null).request();
    }

    /** What stops the reading of the file or of one of its orders. */
    static ImportProblem problem(String text) {
        return Assertions.assertThrows(Unimportable.class, () -> orders(text)).problem();
    }
}
