package dev.waybill.orders.search;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what a record is found by. A name costs an index entry for each of its letters, so other texts are found only
 * by how their words begin, which costs one for each word.
 */
public final class Findable {

    private static final int LONGEST_TERM = 40;
    private static final int MOST_TERMS = 1000;
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern JOINTS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}'’]+");

    private final List<String> names = new ArrayList<>();
    private final Set<String> terms = new LinkedHashSet<>();

    /** Any part of it finds the record. */
    public Findable byAnyPartOf(@Nullable String name) {
        String folded = name == null ? "" : Folding.of(name);
        if (!folded.isEmpty() && names.stream().noneMatch(known -> known.contains(folded))) {
            names.removeIf(folded::contains);
            names.add(folded);
        }
        return this;
    }

    /** The beginning of any of its words does, and of either half of one such as {@code Saint-Denis}. */
    public Findable byWordsOf(@Nullable String text) {
        if (text != null) {
            SPACES.splitAsStream(text).forEach(word -> {
                byBeginningOf(word);
                JOINTS.splitAsStream(word).filter(part -> !part.equals(word)).forEach(this::byBeginningOf);
            });
        }
        return this;
    }

    /** Its beginning does, typed without spaces. */
    public Findable byBeginningOf(@Nullable String code) {
        if (code != null && terms.size() < MOST_TERMS) {
            String folded = Folding.of(code);
            if (!folded.isEmpty()) {
                terms.add(termOf(folded));
            }
        }
        return this;
    }

    /** For the column {@code words}. */
    public String words() {
        return String.join("\n", names);
    }

    /** For the column {@code terms}, between spaces. */
    public String terms() {
        return String.join(" ", terms);
    }

    static String termOf(String folded) {
        return folded.codePointCount(0, folded.length()) <= LONGEST_TERM
                ? folded
                : folded.substring(0, folded.offsetByCodePoints(0, LONGEST_TERM));
    }
}
