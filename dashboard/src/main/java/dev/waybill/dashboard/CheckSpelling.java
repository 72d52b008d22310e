package dev.waybill.dashboard;

import dev.waybill.contracts.settings.Spelling;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.stereotype.Component;

/** Stops the start at a misspelt setting. */
@Component
class CheckSpelling implements BeanFactoryPostProcessor {

    @Override
    public void postProcessBeanFactory(ConfigurableListableBeanFactory beans) {
        Map<String, String> given = new HashMap<>();
        for (var source : beans.getBean(ConfigurableEnvironment.class).getPropertySources()) {
            // The JVM's properties are shared with the build and its tools.
            if (source instanceof EnumerablePropertySource<?> listed
                    && !source.getName().equals(StandardEnvironment.SYSTEM_PROPERTIES_PROPERTY_SOURCE_NAME)) {
                for (String name : listed.getPropertyNames()) {
                    given.merge(name, Objects.toString(listed.getProperty(name), ""), String::concat);
                }
            }
        }
        Spelling.check(given);
    }
}
