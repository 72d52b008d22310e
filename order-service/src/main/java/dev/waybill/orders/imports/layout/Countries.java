package dev.waybill.orders.imports.layout;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds a country by its code or its name. */
final class Countries {

    private static final Pattern NOT_A_LETTER = Pattern.compile("\\P{L}");
    static final List<String> LANGUAGES = List.of("en", "de", "es", "fr", "it", "ja", "nl", "pl", "pt", "sv");

    /** Each of these is said of two countries. */
    private static final Set<String> AMBIGUOUS = Set.of("congo", "kongo", "korea");

    private static final Map<String, List<String>> ALSO_CALLED = Map.ofEntries(
            Map.entry("AE", List.of("UAE")),
            Map.entry("CI", List.of("Ivory Coast")),
            Map.entry("CZ", List.of("Czech Republic")),
            Map.entry("GB", List.of("UK", "Great Britain", "England", "Scotland", "Wales", "Northern Ireland")),
            Map.entry("HK", List.of("Hong Kong")),
            Map.entry("IE", List.of("Eire", "Republic of Ireland")),
            Map.entry("KR", List.of("Republic of Korea", "Korea, Republic of")),
            Map.entry("MM", List.of("Myanmar")),
            Map.entry("MO", List.of("Macao", "Macau")),
            Map.entry("NL", List.of("Holland", "The Netherlands")),
            Map.entry("RU", List.of("Russian Federation")),
            Map.entry("TR", List.of("Turkey", "T\u00fcrkiye")),
            Map.entry("US", List.of("United States of America")),
            Map.entry("XK", List.of("XK", "Kosovo")),
            Map.entry("ZA", List.of("RSA")));

    private static final Map<String, String> CODES = codesByName();

    private Countries() {}

    /** The ISO 3166-1 alpha-2 code. Case, accents and punctuation do not matter. */
    static Optional<String> codeOf(String name) {
        return Optional.ofNullable(CODES.get(fold(name)));
    }

    private static Map<String, String> codesByName() {
        Map<String, String> codes = new HashMap<>();
        Set<String> ambiguous = new HashSet<>(AMBIGUOUS);
        for (String code : Locale.getISOCountries()) {
            for (String language : LANGUAGES) {
                String name = fold(localeOf(code).getDisplayCountry(Locale.forLanguageTag(language)));
                String other = codes.put(name, code);
                if (other != null && !other.equals(code)) {
                    ambiguous.add(name);
                }
            }
        }
        codes.keySet().removeAll(ambiguous);
        for (String code : Locale.getISOCountries()) {
            codes.put(fold(code), code);
            codes.put(fold(localeOf(code).getISO3Country()), code);
        }
        ALSO_CALLED.forEach((code, names) -> names.forEach(name -> codes.put(fold(name), code)));
        return codes;
    }

    private static Locale localeOf(String country) {
        return new Locale.Builder().setRegion(country).build();
    }

    private static String fold(String name) {
        String letters = Normalizer.normalize(name.replace("&", "and"), Normalizer.Form.NFKD);
        // "N/A" is not Namibia.
        return name.contains("/")
                ? name
                : NOT_A_LETTER.matcher(letters).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
