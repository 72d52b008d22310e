package dev.waybill.servicekit.description;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/**
 * Turns the records' nullness into what a client may count on. In a reply, each field that cannot be null is required.
 * A body that is also sent keeps to what validation requires, since a request may leave out what has a default.
 */
final class Promises {

    private final OpenAPI api;
    private final Set<String> inRequests = new HashSet<>();

    private Promises(OpenAPI api) {
        this.api = api;
    }

    static void markIn(OpenAPI api) {
        var promises = new Promises(api);
        api.getPaths().values().stream()
                .flatMap(path -> path.readOperations().stream())
                .filter(operation -> operation.getRequestBody() != null)
                .flatMap(operation -> schemasOf(operation.getRequestBody().getContent()))
                .forEach(promises::noteAsSent);
        api.getComponents().getSchemas().forEach(promises::mark);
    }

    private void noteAsSent(Schema<?> schema) {
        String name = StringUtils.getFilename(schema.get$ref());
        if (name == null) {
            partsOf(schema).forEach(this::noteAsSent);
        } else if (inRequests.add(name)) {
            noteAsSent(Objects.requireNonNull(api.getComponents().getSchemas().get(name), name));
        }
    }

    private void mark(String name, Schema<?> body) {
        if (body.getProperties() == null) {
            return;
        }
        List<String> validated = List.copyOf(requireNonNullElse(body.getRequired(), List.of()));
        body.getProperties().forEach((field, schema) -> {
            if (validated.contains(field)) {
                forbidNull(schema);
            } else if (mayBeNull(schema)) {
                listNull(schema);
            } else if (!inRequests.contains(name)) {
                body.addRequiredItem(field);
            }
        });
    }

    /** A field without a type holds any JSON, null included. */
    private static boolean mayBeNull(Schema<?> field) {
        if (field.getOneOf() != null) {
            return field.getOneOf().stream().anyMatch(Promises::mayBeNull);
        }
        return field.getTypes() == null
                ? field.get$ref() == null
                : field.getTypes().contains("null");
    }

    /** Such a field is nullable only in Java, until it is validated. */
    private static void forbidNull(Schema<?> field) {
        if (field.getTypes() != null && field.getTypes().contains("null")) {
            field.getTypes().remove("null");
        }
    }

    private static void listNull(Schema<?> field) {
        if (field.getEnum() != null && !field.getEnum().contains(null)) {
            field.addEnumItemObject(null);
        }
    }

    private static Stream<Schema<?>> partsOf(Schema<?> schema) {
        Stream.Builder<Schema<?>> parts = Stream.builder();
        requireNonNullElse(schema.getProperties(), Map.<String, Schema<?>>of())
                .values()
                .forEach(parts::add);
        requireNonNullElse(schema.getOneOf(), List.<Schema<?>>of()).forEach(parts::add);
        if (schema.getItems() != null) {
            parts.add(schema.getItems());
        }
        if (schema.getAdditionalProperties() instanceof Schema<?> values) {
            parts.add(values);
        }
        return parts.build();
    }

    private static Stream<Schema<?>> schemasOf(@Nullable Content content) {
        return Stream.ofNullable(content)
                .flatMap(types -> types.values().stream())
                .<Schema<?>>map(MediaType::getSchema)
                .filter(Objects::nonNull);
    }
}
