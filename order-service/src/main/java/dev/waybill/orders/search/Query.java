package dev.waybill.orders.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.orders.phone.PhoneNumbers;
import dev.waybill.orders.phone.SoughtNumber;
import dev.waybill.servicekit.problem.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * What somebody typed to find a {@link Findable}. Each of its words must be found, in any order.
 *
 * @param words none if it held only punctuation, which finds nothing
 */
public record Query(String typed, List<Word> words) {

    private static final int MAX_LENGTH = 254;
    private static final Pattern GAPS = Pattern.compile("[\\s\\p{Z},;]+");
    private static final Pattern PHONE_NUMBER = Pattern.compile("[(+ ]{0,3}([ ()./-]*+\\p{Nd}){7,}[ )]*");
    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    /**
     * One word. Being folded, it holds nothing that a pattern or a {@code tsquery} would read as an operator.
     *
     * @param part what a name must hold
     * @param beginning how another word may begin instead
     */
    public record Word(String part, String beginning) {

        private static final int SHORTEST_BEGINNING = 3;

        public boolean hasATrigram() {
            return part.codePointCount(0, part.length()) >= 3;
        }

        public String like() {
            return "%" + part + "%";
        }

        /** One or two Latin letters begin too many words, so they must be all of one. */
        public String tsquery() {
            boolean whole = beginning.getBytes(UTF_8).length < SHORTEST_BEGINNING;
            return "'" + Findable.termOf(beginning) + (whole ? "'" : "':*");
        }
    }

    public static Query of(String text) {
        String typed = text.strip();
        if (typed.length() > MAX_LENGTH) {
            throw Refusal.invalid("/q", "must have at most " + MAX_LENGTH + " characters");
        }
        if (PHONE_NUMBER.matcher(PhoneNumbers.tidy(typed)).matches()) {
            // People group a number in many ways, so its groups are no words.
            return new Query(typed, List.of(new Word(new SoughtNumber(typed).inEveryForm(), Folding.of(typed))));
        }
        return new Query(
                typed,
                GAPS.splitAsStream(typed)
                        .map(Folding::of)
                        .filter(word -> !word.isEmpty())
                        .distinct()
                        .map(word -> new Word(word, word))
                        .toList());
    }

    /** If it is a whole id, as the label of an order without a reference shows. */
    public Optional<UUID> id() {
        return Optional.of(typed).filter(ID.asMatchPredicate()).map(UUID::fromString);
    }
}
