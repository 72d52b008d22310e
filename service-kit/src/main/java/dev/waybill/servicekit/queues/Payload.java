package dev.waybill.servicekit.queues;

import dev.waybill.servicekit.problem.UnacceptableValue;
import dev.waybill.servicekit.web.StorableText;
import io.swagger.v3.oas.annotations.media.Schema;
import java.io.StringWriter;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.annotation.JsonSerialize;
import tools.jackson.databind.json.JsonMapper;

/** A job's JSON, which Waybill passes on without reading it. Numbers keep their digits. */
@Schema(implementation = Object.class, description = "Any JSON value but null, up to 256 KiB")
@JsonSerialize(using = Payload.Writing.class)
@JsonDeserialize(using = Payload.Reading.class)
record Payload(String json) {

    static final class Writing extends ValueSerializer<Payload> {
        @Override
        public void serialize(Payload payload, JsonGenerator out, SerializationContext context) {
            out.writeRawValue(payload.json());
        }
    }

    static final class Reading extends ValueDeserializer<Payload> {
        @Override
        public Payload deserialize(JsonParser in, DeserializationContext context) {
            var text = new StringWriter();
            try (JsonGenerator out = JsonMapper.shared().createGenerator(text)) {
                int depth = copyToken(in, out);
                while (depth > 0) {
                    in.nextToken();
                    depth += copyToken(in, out);
                }
            }
            return new Payload(text.toString());
        }

        /** Returns by how much the token changes the depth. */
        private static int copyToken(JsonParser in, JsonGenerator out) {
            JsonToken token = in.currentToken();
            if (token.isNumeric()) {
                out.writeNumber(in.getString());
                return 0;
            }
            if (token == JsonToken.VALUE_STRING || token == JsonToken.PROPERTY_NAME) {
                StorableText.faultIn(in.getString()).ifPresent(fault -> {
                    throw new UnacceptableValue(in, fault);
                });
            }
            out.copyCurrentEvent(in);
            return token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
        }
    }
}
