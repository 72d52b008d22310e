package dev.waybill.orders.intake;

import jakarta.validation.Configuration;
import jakarta.validation.Path;
import jakarta.validation.TraversableResolver;
import java.lang.annotation.ElementType;
import org.hibernate.validator.BaseHibernateValidatorConfiguration;
import org.springframework.boot.validation.autoconfigure.ValidationConfigurationCustomizer;
import org.springframework.stereotype.Component;

/** Requests are plain records. By default the validator asks JPA whether each field is loaded, which doubles its cost. */
@Component
class ValidateEveryField implements TraversableResolver, ValidationConfigurationCustomizer {

    @Override
    public void customize(Configuration<?> validation) {
        validation
                .traversableResolver(this)
                .addProperty(BaseHibernateValidatorConfiguration.ENABLE_TRAVERSABLE_RESOLVER_RESULT_CACHE, "false");
    }

    @Override
    public boolean isReachable(Object owner, Path.Node field, Class<?> root, Path path, ElementType kind) {
        return true;
    }

    @Override
    public boolean isCascadable(Object owner, Path.Node field, Class<?> root, Path path, ElementType kind) {
        return true;
    }
}
