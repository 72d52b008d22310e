package dev.waybill.orders.imports.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.imports.ColumnMatch;
import dev.waybill.servicekit.access.Sha256;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The names of a file's columns. Case, width, spaces, hyphens, underscores and brackets do not tell two apart. */
public final class Titles {

    /** The column that a download of rejected rows adds. A file is read as if it were not there. */
    public static final String OF_THE_REASONS = "waybill_problem";

    private static final int MAX_LENGTH = 100;
    private static final Pattern NOT_PART_OF_A_NAME = Pattern.compile("[\\s\\p{Z}_()-]");
    private static final String FOLDED_REASONS = fold(OF_THE_REASONS);

    private Titles() {}

    /** Up to the last column that has a name. */
    public static List<String> in(List<String> cells) {
        List<String> titles = cells.stream()
                .limit(ColumnMatch.MAX_COLUMNS)
                .map(cell -> Excerpt.of(SpreadsheetText.read(cell), MAX_LENGTH))
                .toList();
        int width = titles.size();
        while (width > 0 && titles.get(width - 1).isEmpty()) {
            width--;
        }
        return titles.subList(0, width);
    }

    public static String fold(String title) {
        return NOT_PART_OF_A_NAME
                .matcher(Normalizer.normalize(title, Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    public static boolean isOfTheReasons(String title) {
        return fold(title).equals(FOLDED_REASONS);
    }

    /** The same for all headers that have the same columns, in any order. */
    public static String signatureOf(List<String> titles) {
        return Sha256.hex(titles.stream()
                .map(Titles::fold)
                .filter(name -> !name.isEmpty() && !name.equals(FOLDED_REASONS))
                .distinct()
                .sorted()
                .collect(joining("\n"))
                .getBytes(UTF_8));
    }
}
