package dev.waybill.sandbox.shopify;

import graphql.normalized.ExecutableNormalizedField;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * What a query costs by Shopify's documented rule: a point for each object, two more for a connection, and ten for a
 * mutation. Real shops are said to charge less for long pages.
 */
final class Cost {

    static final int MOST = 1000;
    static final int OF_A_MUTATION = 10;

    private Cost() {}

    /** As if every page came back full. */
    static long requested(List<ExecutableNormalizedField> fields) {
        return fields.stream().filter(Cost::counts).mapToLong(Cost::requested).sum();
    }

    static long actual(List<ExecutableNormalizedField> fields, JsonNode data) {
        return fields.stream()
                .filter(Cost::counts)
                .mapToLong(field -> actual(field, data.path(field.getResultKey())))
                .sum();
    }

    private static long requested(ExecutableNormalizedField field) {
        long inside = requested(field.getChildren());
        var arguments = field.getResolvedArguments();
        if (arguments.get("first") instanceof Integer first) {
            return 2 + Math.max(0, first) * inside;
        }
        return (1 + inside) * (arguments.get("ids") instanceof List<?> ids ? ids.size() : 1);
    }

    private static long actual(ExecutableNormalizedField field, JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().mapToLong(item -> actual(field, item)).sum();
        }
        int own = field.getResolvedArguments().containsKey("first") ? 2 : 1;
        return value.isObject() ? own + actual(field.getChildren(), value) : 0;
    }

    private static boolean counts(ExecutableNormalizedField field) {
        return !field.getChildren().isEmpty() && !field.getName().equals("pageInfo");
    }
}
