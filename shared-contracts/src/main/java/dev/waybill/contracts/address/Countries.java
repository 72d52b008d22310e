package dev.waybill.contracts.address;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.waybill.contracts.address.AddressFormat.Field;
import dev.waybill.contracts.address.AddressFormat.Need;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** Reads {@code countries.tsv}, which explains its columns and names its source. */
final class Countries {

    private static final Map<String, AddressFormat> FORMATS = read();
    private static final AddressFormat ELSEWHERE = requireNonNull(FORMATS.get("ZZ"));

    private Countries() {}

    static AddressFormat formatOf(String country) {
        return FORMATS.getOrDefault(country, ELSEWHERE);
    }

    private static Map<String, AddressFormat> read() {
        try (InputStream file = requireNonNull(Countries.class.getResourceAsStream("countries.tsv"))) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\t", -1))
                    .collect(toUnmodifiableMap(row -> row[0], Countries::format));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static AddressFormat format(String[] row) {
        List<String> needs = List.of(row[1].split(" ", -1));
        String[] names = row[2].split(", ", -1);
        return new AddressFormat(
                new Field(names[0], need("city", needs)),
                new Field(names[1], need("region", needs)),
                new Field(names[2], need("postcode", needs)),
                new Layout(row[3]),
                new Layout(row[row.length - 1]));
    }

    private static Need need(String field, List<String> needs) {
        if (needs.contains(field)) {
            return Need.NEEDED;
        }
        return needs.contains(field + "?") ? Need.EXPECTED : Need.OPTIONAL;
    }
}
