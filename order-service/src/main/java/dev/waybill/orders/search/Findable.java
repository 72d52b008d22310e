package dev.waybill.orders.search;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what a record is found by. A name costs an index entry for each of its letters, so other texts are found only
 * by how their words begin, which costs one for each word.
 */
public final class Findable {

    private static final int LONGEST_TERM = 40;
    private static final int MOST_TERMS = 1000;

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
            forEachPiece(text, Findable::isSpace, word -> {
                byBeginningOf(word);
                forEachPiece(word, Findable::isJoint, part -> {
                    if (part.length() < word.length()) {
                        byBeginningOf(part);
                    }
                });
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

    /** Every order passes through here as it is placed, and a pattern would take several times as long. */
    private static void forEachPiece(String text, IntPredicate separates, Consumer<String> piece) {
        int start = 0;
        for (int at = 0, character; at < text.length(); at += Character.charCount(character)) {
            character = text.codePointAt(at);
            if (separates.test(character)) {
                piece.accept(text.substring(start, at));
                start = at + Character.charCount(character);
            }
        }
        piece.accept(text.substring(start));
    }

    private static boolean isSpace(int character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character);
    }

    private static boolean isJoint(int character) {
        return switch (Character.getType(character)) {
            case Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK -> false;
            default -> !Character.isLetterOrDigit(character) && character != '\'' && character != '’';
        };
    }
}
