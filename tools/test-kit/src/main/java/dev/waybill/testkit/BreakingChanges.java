package dev.waybill.testkit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Finds what could fail a client that was written against an earlier OpenAPI description.
 *
 * <p>Routes are compared with their references resolved, so a schema's name is no promise. A reply may promise more
 * and a request may need less. Either may gain optional fields and enum values, and neither may lose any.
 */
final class BreakingChanges {

    static final Set<String> PROSE = Set.of("description", "summary", "tags", "operationId", "example", "examples");

    private static final Pattern LIMIT = Pattern.compile("(exclusiveM|m)(in|ax)(imum|Length|Items|Properties)");

    private enum Side {
        REQUEST,
        REPLY
    }

    private record Pair(JsonNode was, JsonNode is, Side side) {}

    private final JsonNode published;
    private final JsonNode served;
    private final List<String> found = new ArrayList<>();
    private final Set<Pair> underWay = new HashSet<>();

    private BreakingChanges(JsonNode published, JsonNode served) {
        this.published = published;
        this.served = served;
    }

    static List<String> between(JsonNode published, JsonNode served) {
        var changes = new BreakingChanges(published, served);
        for (String part : List.of("/paths", "/security", "/components/securitySchemes")) {
            changes.compare(part.substring(1), published.at(part), served.at(part), Side.REQUEST);
        }
        return changes.found;
    }

    /** For everything around the schemas. */
    private void compare(String where, JsonNode before, JsonNode after, Side side) {
        JsonNode was = resolved(published, before);
        JsonNode is = resolved(served, after);
        if (!was.isObject() || !is.isObject()) {
            expect(was.equals(is), where, was, is);
            return;
        }
        for (String key : keysOf(was, is)) {
            String at = where + " " + key;
            JsonNode old = was.path(key);
            JsonNode now = is.path(key);
            if (key.equals("parameters")) {
                compareParameters(at, old, now);
            } else if (key.equals("required")) {
                boolean kept = side == Side.REQUEST ? isTrue(old) || !isTrue(now) : !isTrue(old) || isTrue(now);
                expect(kept, at, old, now);
            } else if (key.equals("schema")) {
                compareSchemas(where, old, now, side);
            } else if (old.isMissingNode()) {
                expect(!key.equals("requestBody") || !isTrue(now.path("required")), at, old, now);
            } else {
                compare(at, old, now, key.equals("responses") ? Side.REPLY : side);
            }
        }
    }

    private void compareParameters(String where, JsonNode before, JsonNode after) {
        Map<String, JsonNode> added = byPlaceAndName(served, after);
        byPlaceAndName(published, before).forEach((name, was) -> {
            compare(where + " " + name, was, added.getOrDefault(name, MissingNode.getInstance()), Side.REQUEST);
            added.remove(name);
        });
        added.forEach(
                (name, is) -> expect(!isTrue(is.path("required")), where + " " + name, MissingNode.getInstance(), is));
    }

    private void compareSchemas(String where, JsonNode before, JsonNode after, Side side) {
        JsonNode was = flattened(published, before);
        JsonNode is = flattened(served, after);
        var pair = new Pair(was, is, side);
        // A schema may hold itself.
        if (!underWay.add(pair)) {
            return;
        }
        for (String key : keysOf(was, is)) {
            String at = where + " " + key;
            JsonNode old = was.path(key);
            JsonNode now = is.path(key);
            if (key.equals("properties")) {
                old.propertyNames()
                        .forEach(name -> compareField(where + " ." + name, old.path(name), now.path(name), side));
            } else if (key.equals("items") || (key.equals("additionalProperties") && old.isObject())) {
                compareSchemas(at, old, now, side);
            } else if (old.isArray() && old.path(0).isObject() && old.size() == now.size()) {
                for (int i = 0; i < old.size(); i++) {
                    compareSchemas(at, old.path(i), now.path(i), side);
                }
            } else if (key.equals("default")) {
                expect(old.isMissingNode() || old.equals(now), at, old, now);
            } else if (key.equals("enum") && old.isArray() && now.isArray()) {
                expect(valuesOf(now).containsAll(valuesOf(old)), at, old, now);
            } else {
                expect(side == Side.REQUEST ? allowsAll(key, now, old) : allowsAll(key, old, now), at, old, now);
            }
        }
        underWay.remove(pair);
    }

    private void compareField(String where, JsonNode was, JsonNode is, Side side) {
        if (is.isMissingNode()) {
            found.add(where + " is gone");
        } else {
            compareSchemas(where, was, is, side);
        }
    }

    /** Whether every value that passes the keyword's {@code narrow} setting also passes the {@code wide} one. */
    private static boolean allowsAll(String keyword, JsonNode wide, JsonNode narrow) {
        if (wide.isMissingNode() || wide.equals(narrow)) {
            return true;
        }
        if (keyword.equals("required")) {
            return valuesOf(narrow).containsAll(valuesOf(wide));
        }
        if (narrow.isMissingNode()) {
            return false;
        }
        if (keyword.equals("type")) {
            return valuesOf(wide).containsAll(valuesOf(narrow));
        }
        var limit = LIMIT.matcher(keyword);
        if (!limit.matches()) {
            return false;
        }
        int order = wide.decimalValue().compareTo(narrow.decimalValue());
        return limit.group(2).equals("ax") ? order >= 0 : order <= 0;
    }

    /** A schema that is another or null becomes that other, with null among its types. */
    private static JsonNode flattened(JsonNode description, JsonNode schema) {
        JsonNode choices = resolved(description, schema).path("oneOf");
        if (choices.size() != 2 || !valuesOf(choices.path(1).path("type")).equals(Set.of("null"))) {
            return resolved(description, schema);
        }
        var nullable = (ObjectNode) resolved(description, choices.path(0)).deepCopy();
        Set<String> types = valuesOf(nullable.path("type"));
        if (!types.isEmpty()) {
            types.forEach(nullable.putArray("type").add("null")::add);
        }
        return nullable;
    }

    private static JsonNode resolved(JsonNode description, JsonNode node) {
        return node.has("$ref")
                ? resolved(
                        description,
                        description.requiredAt(node.path("$ref").asString().substring(1)))
                : node;
    }

    private static Map<String, JsonNode> byPlaceAndName(JsonNode description, JsonNode parameters) {
        Map<String, JsonNode> named = new TreeMap<>();
        for (JsonNode listed : parameters) {
            JsonNode parameter = resolved(description, listed);
            named.put(
                    parameter.path("in").asString() + " "
                            + parameter.path("name").asString(),
                    parameter);
        }
        return named;
    }

    private static Set<String> keysOf(JsonNode was, JsonNode is) {
        Set<String> keys = new TreeSet<>(was.propertyNames());
        keys.addAll(is.propertyNames());
        keys.removeAll(PROSE);
        return keys;
    }

    private static Set<String> valuesOf(JsonNode oneOrMany) {
        Set<String> values = new TreeSet<>();
        if (oneOrMany.isValueNode()) {
            values.add(oneOrMany.asString());
        }
        oneOrMany.forEach(value -> values.add(value.asString()));
        return values;
    }

    private static boolean isTrue(JsonNode flag) {
        return flag.asBoolean(false);
    }

    private void expect(boolean harmless, String where, JsonNode was, JsonNode is) {
        if (!harmless) {
            found.add(
                    is.isMissingNode()
                            ? where + " is gone"
                            : was.isMissingNode()
                                    ? where + " is new: " + is
                                    : where + " was " + was + ", and is " + is);
        }
    }
}
