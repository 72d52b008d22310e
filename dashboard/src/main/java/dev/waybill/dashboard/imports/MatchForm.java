package dev.waybill.dashboard.imports;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Problem;
import dev.waybill.contracts.imports.ColumnMatch;
import dev.waybill.contracts.imports.ImportLayout;
import dev.waybill.dashboard.services.Refused;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/**
 * A {@link Matching} as it comes back.
 *
 * @param read meanings, by the place of their column
 * @param fixed values, by their field
 */
record MatchForm(
        @Nullable String name,
        ImportLayout layout,
        @Nullable Map<Integer, @Nullable Meaning> read,
        @Nullable Map<String, @Nullable String> fixed) {

    private static final Map<Meaning, String> NEEDS = Map.of(
            Meaning.NAME,
            "the name or the recipient",
            Meaning.SKU,
            "the SKU or the product's name",
            Meaning.UNIT_PRICE,
            "a price");

    ColumnMatch toMatch(List<String> header) {
        Map<String, String> columns = new HashMap<>();
        requireNonNullElse(read, Map.<Integer, Meaning>of()).forEach((place, meaning) -> {
            if (meaning != null && place >= 0 && place < header.size()) {
                add(columns, meaning, header.get(place));
            }
        });
        if (columns.isEmpty()) {
            throw Refused.because("Say what at least some of the columns are.");
        }
        Map<String, String> values = new HashMap<>();
        requireNonNullElse(fixed, Map.<String, String>of()).forEach((field, value) -> {
            if (value != null && !value.isBlank() && layout == ImportLayout.ORDERS) {
                values.put(field, value);
            }
        });
        return new ColumnMatch(name, layout, header, columns, values);
    }

    private void add(Map<String, String> columns, Meaning meaning, String title) {
        if (!meaning.fits(layout)) {
            throw Refused.because(title + " is read as \"" + meaning.words() + "\", which a file of "
                    + layout.wireName() + " does not have.");
        }
        String other = columns.put(meaning.wireName(), title);
        if (other != null) {
            throw Refused.because(
                    other + " and " + title + " are both read as \"" + meaning.words() + "\". Choose one.");
        }
    }

    /** The service names its fields, and the person has chosen from words. */
    Refused inWords(Refused refused) {
        List<String> sentences =
                refused.problem().errors().stream().map(this::inWords).toList();
        return sentences.isEmpty() ? refused : Refused.because(String.join(" ", sentences));
    }

    private String inWords(Problem.FieldError error) {
        Meaning meaning = Meaning.of(error.pointer().substring(error.pointer().lastIndexOf('/') + 1))
                .orElse(null);
        if (meaning == null || error.pointer().equals("/name")) {
            return StringUtils.capitalize(error.pointer().substring(1)) + " " + error.detail() + ".";
        }
        if (!error.detail().startsWith("needs")) {
            return "\"" + meaning.words() + "\" " + error.detail() + ".";
        }
        if (layout == ImportLayout.PRODUCTS) {
            return meaning == Meaning.SKU ? "No column is read as the SKU." : "Nothing but the SKU is read.";
        }
        return "Nothing gives "
                + NEEDS.getOrDefault(meaning, "the " + meaning.words().toLowerCase(Locale.ROOT)) + ".";
    }
}
