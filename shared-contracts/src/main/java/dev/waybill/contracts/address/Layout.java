package dev.waybill.contracts.address;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines of an address, as in <code>{name}|{street}|CH-{postcode} {city}</code>. */
public record Layout(String pattern) {

    private static final Pattern FIELD = Pattern.compile("(?<gap>[ ,/-]*)(?<prefix>[^{]*)\\{(?<name>\\w+)}");
    private static final Pattern SPACE = Pattern.compile("[\\p{Z}\\p{Cc}]+");
    private static final Pattern PUNCTUATION = Pattern.compile("[ -]");

    /** Nothing that the address says is lost: a field that the country does not use gets a line of its own. */
    List<String> fill(Address address) {
        List<String> lines = new ArrayList<>();
        for (String line : pattern.split("\\|", -1)) {
            (line.contains("{") ? fill(line, address) : line).lines().forEach(lines::add);
        }
        Stream.of("city", "region", "postcode")
                .filter(field -> !pattern.contains("{" + field + "}"))
                .map(field -> value(field, address))
                .filter(value -> !value.isEmpty() && !spellsOut(value))
                .forEach(lines::add);
        return lines;
    }

    /** As Singapore's layout does its city. */
    private boolean spellsOut(String value) {
        return List.of(pattern.split("[| ]", -1)).contains(value.toUpperCase(Locale.ROOT));
    }

    private static String fill(String line, Address address) {
        StringBuilder filled = new StringBuilder();
        for (Matcher field = FIELD.matcher(line); field.find(); ) {
            String value = value(field.group("name"), address);
            if (!value.isEmpty()) {
                filled.append(filled.isEmpty() ? "" : field.group("gap"))
                        .append(prefixed(field.group("prefix"), value));
            }
        }
        return filled.toString();
    }

    /** People type "LV-1050" as often as "1050". */
    private static String prefixed(String prefix, String value) {
        String letters = PUNCTUATION.matcher(prefix).replaceAll("");
        return value.toUpperCase(Locale.ROOT).startsWith(letters) ? value : prefix + value;
    }

    private static String value(String field, Address address) {
        return switch (field) {
            case "name" -> oneLine(address.name());
            case "company" -> oneLine(address.company());
            case "street" -> (oneLine(address.street1()) + "\n" + oneLine(address.street2())).strip();
            case "city" -> oneLine(address.city());
            case "region" -> oneLine(address.region());
            case "postcode" -> oneLine(address.postcode());
            default -> throw new IllegalArgumentException("An address has no " + field);
        };
    }

    private static String oneLine(@Nullable String text) {
        return SPACE.matcher(requireNonNullElse(text, "")).replaceAll(" ").strip();
    }
}
