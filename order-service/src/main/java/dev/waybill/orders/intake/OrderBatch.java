package dev.waybill.orders.intake;

import dev.waybill.servicekit.commit.Verdict;
import dev.waybill.servicekit.problem.JsonRefusals;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.util.TokenBuffer;

/** Many orders in one request. Each is bound by itself, so a wrong field in one refuses that one alone. */
record OrderBatch(
        @ArraySchema(schema = @Schema(implementation = OrderRequest.class), minItems = 1, maxItems = MAX_ORDERS)
        @JsonDeserialize(contentUsing = Item.class)
        @NotNull
        @Size(min = 1, max = MAX_ORDERS, message = "must have 1 to " + MAX_ORDERS + " orders")
        List<Verdict<OrderRequest>> orders) {

    static final int MAX_ORDERS = 1000;

    static class Item extends ValueDeserializer<Verdict<OrderRequest>> {

        @Override
        public Verdict<OrderRequest> deserialize(JsonParser parser, DeserializationContext context) {
            TokenBuffer item = context.bufferAsCopyOfValue(parser);
            return Verdict.of(() -> bind(item, context));
        }

        @Override
        public Verdict<OrderRequest> getNullValue(DeserializationContext context) {
            return new Verdict.Refused<>(notAnObject());
        }

        private static Refusal notAnObject() {
            return Refusal.invalid("", "must be an object");
        }

        private static OrderRequest bind(TokenBuffer item, DeserializationContext context) {
            try (JsonParser tokens = item.asParserOnFirstToken(context)) {
                if (!tokens.isExpectedStartObjectToken()) {
                    throw notAnObject();
                }
                return context.readValue(tokens, OrderRequest.class);
            } catch (JacksonException wrong) {
                throw JsonRefusals.explain(wrong);
            }
        }
    }
}
