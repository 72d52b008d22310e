package dev.waybill.servicekit.web;

import dev.waybill.servicekit.problem.UnacceptableValue;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.util.JsonParserDelegate;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.deser.std.DelegatingDeserializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.type.CollectionType;
import tools.jackson.databind.type.MapType;

/**
 * Holds a list or map to the maximum of its {@link Size} while it is read, and refuses it as validation would. Left to
 * validation, a million empty objects would first be made, and then each be found fault with.
 */
@Component
class CountedCollections extends SimpleModule {

    CountedCollections() {
        setDeserializerModifier(new ValueDeserializerModifier() {
            @Override
            public ValueDeserializer<?> modifyCollectionDeserializer(
                    DeserializationConfig config,
                    CollectionType type,
                    BeanDescription.Supplier description,
                    ValueDeserializer<?> plain) {
                return new CountedIfSized(plain);
            }

            @Override
            public ValueDeserializer<?> modifyMapDeserializer(
                    DeserializationConfig config,
                    MapType type,
                    BeanDescription.Supplier description,
                    ValueDeserializer<?> plain) {
                return new CountedIfSized(plain);
            }
        });
    }

    /** Stands in until the field is known. One without a size then gets the plain deserializer back. */
    private static final class CountedIfSized extends DelegatingDeserializer {

        CountedIfSized(ValueDeserializer<?> plain) {
            super(plain);
        }

        @Override
        protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> plain) {
            return new CountedIfSized(plain);
        }

        @Override
        public ValueDeserializer<?> createContextual(DeserializationContext context, @Nullable BeanProperty field) {
            ValueDeserializer<?> plain = super.createContextual(context, field).getDelegatee();
            Size size = field == null ? null : field.getAnnotation(Size.class);
            return size == null ? plain : new Counted(plain, size);
        }
    }

    private static final class Counted extends DelegatingDeserializer {

        private final int max;
        private final Size size;

        Counted(ValueDeserializer<?> plain, Size size) {
            super(plain);
            this.max = size.max();
            this.size = size;
        }

        @Override
        protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> plain) {
            return new Counted(plain, size);
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) {
            if (!parser.isExpectedStartArrayToken() && !parser.isExpectedStartObjectToken()) {
                return super.deserialize(parser, context);
            }
            TokenStreamContext items = parser.streamReadContext();
            JsonParser counting = new JsonParserDelegate(parser) {
                @Override
                public JsonToken nextToken() {
                    JsonToken next = super.nextToken();
                    if (items.getEntryCount() > max) {
                        throw tooMany(parser);
                    }
                    return next;
                }
            };
            try {
                return super.deserialize(counting, context);
            } catch (JacksonException failure) {
                // Thrown anew, since the failure has come to point at the item, and the fault is the whole field's.
                throw items.getEntryCount() > max ? tooMany(parser) : failure;
            }
        }

        private UnacceptableValue tooMany(JsonParser parser) {
            boolean standard = size.message().startsWith("{");
            return new UnacceptableValue(
                    parser, standard ? "size must be between %d and %d".formatted(size.min(), max) : size.message());
        }
    }
}
