package dev.waybill.orders.intake;

import dev.waybill.servicekit.commit.Verdict;
import dev.waybill.servicekit.problem.JsonRefusals;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.problem.UnacceptableValue;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotEmpty;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.util.TokenBuffer;

/** Many orders in one request. Each is bound by itself, so a wrong field in one refuses that one alone. */
record OrderBatch(
        @ArraySchema(schema = @Schema(implementation = OrderRequest.class), minItems = 1, maxItems = MAX_ORDERS)
        @JsonDeserialize(using = Items.class)
        @NotEmpty
        List<Verdict<OrderRequest>> orders) {

    static final int MAX_ORDERS = 1000;

    static class Items extends ValueDeserializer<List<Verdict<OrderRequest>>> {

        @Override
        public List<Verdict<OrderRequest>> deserialize(JsonParser parser, DeserializationContext context) {
            if (!parser.isExpectedStartArrayToken()) {
                return context.reportInputMismatch(List.class, "not an array");
            }
            List<Verdict<OrderRequest>> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                if (items.size() == MAX_ORDERS) {
                    throw new UnacceptableValue(parser, "must have at most " + MAX_ORDERS + " orders");
                }
                TokenBuffer item = context.bufferAsCopyOfValue(parser);
                items.add(Verdict.of(() -> bind(item, context)));
            }
            return items;
        }

        private static OrderRequest bind(TokenBuffer item, DeserializationContext context) {
            try (JsonParser tokens = item.asParserOnFirstToken(context)) {
                if (!tokens.isExpectedStartObjectToken()) {
                    throw Refusal.invalid("", "must be an object");
                }
                return context.readValue(tokens, OrderRequest.class);
            } catch (JacksonException wrong) {
                throw JsonRefusals.explain(wrong);
            }
        }
    }
}
