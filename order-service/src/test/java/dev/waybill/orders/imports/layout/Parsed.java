package dev.waybill.orders.imports.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.orders.imports.catalogue.Variants;
import dev.waybill.orders.imports.table.HeaderSearch;
import dev.waybill.orders.imports.table.ItemNumbers;
import dev.waybill.orders.imports.table.Table;
import dev.waybill.orders.imports.table.TableFile;
import dev.waybill.orders.intake.OrderRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assertions;
import org.springframework.core.io.ClassPathResource;

/** Reads a file as an import does, with a map in place of the database. */
public final class Parsed {

    private Parsed() {}

    public static List<Item> items(String text) {
        return items(text.getBytes(UTF_8));
    }

    public static List<Item> items(byte[] bytes) {
        return items(bytes, null, Map.of());
    }

    public static List<Item> items(byte[] bytes, @Nullable String sheet, Map<String, Match> matches) {
        try (var file = TableFile.of(() -> new ByteArrayInputStream(bytes), UTF_8, sheet, new HeaderSearch(matches))) {
            Table table = Variants.completedIn(file);
            var numbers = new ItemNumbers(table.header());
            Map<Integer, List<Row>> rows = new TreeMap<>();
            for (Row row = table.next(); row != null; row = table.next()) {
                rows.computeIfAbsent(numbers.of(row), item -> new ArrayList<>()).add(row);
            }
            return rows.values().stream()
                    .map(itsRows -> new Item(table.header(), itsRows))
                    .toList();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public static List<OrderRequest> orders(String text) {
        return orders(text.getBytes(UTF_8));
    }

    public static List<OrderRequest> orders(byte[] file) {
        return items(file).stream().map(Parsed::order).toList();
    }

    /** Also one that is paid on delivery. */
    public static OrderRequest order(Item item) {
        item.requireSound();
        StatusRules.requireOpen(item);
        return OrderInFile.read(item, null, true).request();
    }

    /** What stops the reading of the file or of one of its orders. */
    public static ImportProblem problem(String text) {
        return problem(text.getBytes(UTF_8));
    }

    public static ImportProblem problem(byte[] file) {
        return Assertions.assertThrows(Unimportable.class, () -> orders(file)).problem();
    }

    /** One of the files under {@code cases}. */
    public static String sample(String name) {
        return Assertions.assertDoesNotThrow(() -> new ClassPathResource("cases/" + name).getContentAsString(UTF_8));
    }
}
