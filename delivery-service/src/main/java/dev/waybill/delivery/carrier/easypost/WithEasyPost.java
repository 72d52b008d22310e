package dev.waybill.delivery.carrier.easypost;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.core.env.Environment;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.util.StringUtils;

/**
 * Marks a bean that exists where EasyPost is the carrier, or has a key. So a shop that moves to its own fleet can keep
 * the key, and the labels that it has bought are still tracked and refunded.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Conditional(WithEasyPost.InUse.class)
@interface WithEasyPost {

    final class InUse implements Condition {

        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            Environment settings = context.getEnvironment();
            return "easypost".equalsIgnoreCase(settings.getProperty("waybill.carrier"))
                    || StringUtils.hasText(settings.getProperty("waybill.easypost.api-key"));
        }
    }
}
