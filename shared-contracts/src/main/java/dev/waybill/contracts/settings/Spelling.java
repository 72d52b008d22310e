package dev.waybill.contracts.settings;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the names that are meant as settings of Waybill, and that no program would read. */
public final class Spelling {

    private static final String PROPERTY = "waybill.";
    private static final String VARIABLE = "WAYBILL_";
    private static final int MOST_SLIPS = 2;

    private static final Pattern PROPERTIES = anyOf(
            SettingNames.ALL.stream()
                    .map(name -> name.replace("-", "").replace(".", "\\.").replace("NAME", "[^.]+")),
            "(\\.\\d+)?");
    private static final Pattern VARIABLES = anyOf(
            SettingNames.ALL.stream().flatMap(Spelling::asVariables).map(name -> name.replace("_NAME_", "_[^_]+_")),
            "(_\\d+_?)?");
    private static final Pattern IN_A_GROUP = anyOf(
            SettingNames.ALL.stream()
                    .filter(name -> name.contains("."))
                    .map(name -> name.substring(0, name.indexOf('.')))
                    .flatMap(Spelling::asVariables),
            "_.*");

    /** Kubernetes sets these for a service with a name such as {@code waybill-dashboard}. */
    private static final Pattern SERVICE_LINK = Pattern.compile(".*_(SERVICE_(HOST|PORT.*)|PORT(_\\d+_.*)?)");

    private Spelling() {}

    /**
     * Throws with every such name, and with no value. A name may be the owner's own if a placeholder reads it.
     *
     * @param given properties and variables, with their values as they were written
     */
    public static void check(Map<String, String> given) {
        String values = String.join("\n", given.values());
        String faults = given.entrySet().stream()
                // YAML gives a group whose lines are all commented out as an empty value.
                .filter(setting -> !setting.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .filter(Spelling::isMisspelt)
                .filter(name -> !values.contains("${" + name + "}") && !values.contains("${" + name + ":"))
                .sorted()
                .map(name -> name + suggestionFor(name))
                .collect(joining(", "));
        if (!faults.isEmpty()) {
            throw new IllegalArgumentException("Waybill has no such setting: " + faults + ". Correct or remove it.");
        }
    }

    /** Scripts have variables with this prefix too, so one counts only if it is like a setting. */
    private static boolean isMisspelt(String name) {
        if (name.startsWith(VARIABLE)) {
            String rest = name.substring(VARIABLE.length());
            return !VARIABLES.matcher(rest).matches()
                    && !SERVICE_LINK.matcher(rest).matches()
                    && (IN_A_GROUP.matcher(rest).matches() || nearest(name).isPresent());
        }
        String plain = name.replaceAll("\\.?\\[\\d+]$", "")
                .replaceAll("\\.?\\[[^]]*]", ".name")
                .replaceAll("[-_]", "")
                .toLowerCase(Locale.ROOT);
        return plain.startsWith(PROPERTY)
                && !PROPERTIES.matcher(plain.substring(PROPERTY.length())).matches();
    }

    private static String suggestionFor(String name) {
        return nearest(name)
                .map(known -> name.startsWith(VARIABLE) ? VARIABLE + asVariable(known, "") : PROPERTY + known)
                .map(known -> " (did you mean " + known + "?)")
                .orElse("");
    }

    private static Optional<String> nearest(String name) {
        String letters = lettersOf(name);
        return SettingNames.ALL.stream()
                .filter(known -> slips(letters, lettersOf(PROPERTY + known)) <= MOST_SLIPS)
                .min(comparingInt(known -> slips(letters, lettersOf(PROPERTY + known))));
    }

    /** The Levenshtein distance. */
    private static int slips(String from, String to) {
        int[] above = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int[] row = new int[above.length];
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                int replacing = above[j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(replacing, Math.min(above[j], row[j - 1]) + 1);
            }
            above = row;
        }
        return above[to.length()];
    }

    private static String lettersOf(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }

    /** Spring reads a name with all of its hyphens left out, or with all as underscores. */
    private static Stream<String> asVariables(String name) {
        return Stream.of(asVariable(name, ""), asVariable(name, "_"));
    }

    private static String asVariable(String name, String hyphen) {
        return name.replace("-", hyphen).replace('.', '_').toUpperCase(Locale.ROOT);
    }

    private static Pattern anyOf(Stream<String> patterns, String ending) {
        return Pattern.compile(patterns.distinct().collect(joining("|", "(", ")" + ending)));
    }
}
