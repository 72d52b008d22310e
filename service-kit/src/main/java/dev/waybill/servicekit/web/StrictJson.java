package dev.waybill.servicekit.web;

import dev.waybill.servicekit.problem.UnacceptableValue;
import java.time.Instant;
import org.springframework.stereotype.Component;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.module.SimpleModule;

/** Reads strings and times without guessing, and only if the database can store them. */
@Component
class StrictJson extends SimpleModule {

    StrictJson() {
        addDeserializer(String.class, new Text());
        addDeserializer(Instant.class, new Time());
    }

    /** A number is not taken for a string: {@code 12.50} has been a float, and {@code 4101} has lost its zero. */
    private static class Text extends ValueDeserializer<String> {
        @Override
        public String deserialize(JsonParser parser, DeserializationContext context) {
            if (!parser.hasToken(JsonToken.VALUE_STRING)) {
                return context.reportInputMismatch(String.class, "not a string");
            }
            String text = parser.getString();
            StorableText.faultIn(text).ifPresent(fault -> {
                throw new UnacceptableValue(parser, fault);
            });
            return text;
        }
    }

    private static class Time extends ValueDeserializer<Instant> {
        @Override
        public Instant deserialize(JsonParser parser, DeserializationContext context) {
            return Rfc3339.parse(parser.getString())
                    .orElseGet(() -> context.reportInputMismatch(Instant.class, "not a time"));
        }
    }
}
