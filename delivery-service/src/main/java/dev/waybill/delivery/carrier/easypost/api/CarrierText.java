package dev.waybill.delivery.carrier.easypost.api;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Makes a carrier's words short and safe to store. */
final class CarrierText {

    private static final int LONGEST = 300;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]+");
    private static final Pattern FULL_STOP = Pattern.compile("\\.$");

    private CarrierText() {}

    static String clean(String text) {
        return UNPRINTABLE
                .matcher(text.substring(0, Math.min(text.length(), LONGEST)))
                .replaceAll(" ")
                .strip();
    }

    static @Nullable String orNull(@Nullable String text) {
        return text == null || text.isBlank() ? null : clean(text);
    }

    static String messagesIn(JsonNode list) {
        return join(list.values().stream().map(entry -> entry.path("message").stringValue("")));
    }

    static String join(Stream<String> sentences) {
        return clean(sentences
                .filter(sentence -> !sentence.isBlank())
                .map(sentence -> FULL_STOP.matcher(sentence).replaceAll(""))
                .distinct()
                .collect(joining("; ")));
    }
}
