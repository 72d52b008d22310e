package dev.waybill.servicekit.description;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.media.Schema;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.Assert;

/** Schemas go by their records' simple names. Of two with one name, one would silently be described as the other. */
@Component
class OneNameEach implements ModelConverter {

    private final Map<String, Class<?>> owners = new ConcurrentHashMap<>();

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Class<?> body = Json.mapper()
                .constructType(requireNonNullElse(type.getType(), Object.class))
                .getRawClass();
        if (body.isRecord()) {
            var named = body.getAnnotation(io.swagger.v3.oas.annotations.media.Schema.class);
            String name = named == null || named.name().isEmpty() ? body.getSimpleName() : named.name();
            Class<?> owner = owners.computeIfAbsent(name, first -> body);
            Assert.state(
                    owner == body,
                    () -> owner.getName() + " and " + body.getName() + " need different names in the API");
        }
        return chain.hasNext() ? chain.next().resolve(type, context, chain) : null;
    }
}
