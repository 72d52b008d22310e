package dev.waybill.servicekit.idempotency;

import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import java.lang.reflect.Method;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.boot.webmvc.autoconfigure.WebMvcRegistrations;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.springframework.web.servlet.mvc.method.annotation.ServletInvocableHandlerMethod;

@Configuration(proxyBeanMethods = false)
class IdempotencyConfiguration {

    static {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(Once.class);
    }

    @Bean
    WebMvcRegistrations postsHonourKeys(Turns turns, ReplyJson json) {
        return new WebMvcRegistrations() {
            @Override
            public RequestMappingHandlerAdapter getRequestMappingHandlerAdapter() {
                return new KeyedCalls(turns, json);
            }
        };
    }

    @Bean
    OperationCustomizer descriptionsNameTheKey() {
        return (operation, route) -> Keeping.of(route.getMethod()) == Keeping.NOT_AT_ALL
                ? operation
                : operation.addParametersItem(new HeaderParameter()
                        .name(IdempotencyKey.HEADER)
                        .required(false)
                        .description("Up to 255 characters. For 48 hours, a repeat with this key changes nothing.")
                        .schema(new Schema<>().types(new LinkedHashSet<>(List.of("string", "null")))));
    }

    private static final class KeyedCalls extends RequestMappingHandlerAdapter {

        private final Map<Method, Keeping> routes = new ConcurrentHashMap<>();
        private final Turns turns;
        private final ReplyJson json;

        KeyedCalls(Turns turns, ReplyJson json) {
            this.turns = turns;
            this.json = json;
        }

        @Override
        protected ServletInvocableHandlerMethod createInvocableHandlerMethod(HandlerMethod route) {
            Keeping keeping = routes.computeIfAbsent(route.getMethod(), Keeping::of);
            return keeping == Keeping.NOT_AT_ALL
                    ? super.createInvocableHandlerMethod(route)
                    : new KeyedCall(route, keeping, turns, json);
        }
    }
}
