package dev.waybill.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaParameterizedType;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.waybill.contracts.settings.SettingNames;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SettingNamesTest {

    private static final String BOUND = "org.springframework.boot.context.properties.ConfigurationProperties";

    @Test
    void the_list_has_exactly_the_settings_that_the_programs_read() {
        var root = Path.of(System.getProperty("waybill.root"));
        var classes = new ClassFileImporter()
                .importPaths(Stream.of("messaging", "service-kit", "order-service", "delivery-service", "dashboard")
                        .map(module -> root.resolve(module + "/target/classes"))
                        .toList());
        var bound = classes.stream()
                .filter(type -> type.isAnnotatedWith(BOUND))
                .flatMap(type -> namesIn(
                        type, type.getAnnotationOfType(BOUND).get("value").orElseThrow() + "."))
                .map(name -> name.substring("waybill.".length()));
        var readByPlaceholder = Stream.of("jobs.max-waiting", "reconcile.interval", "secret-key", "transport");

        assertThat(SettingNames.ALL)
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(bound, readByPlaceholder).distinct().toList());
    }

    private static Stream<String> namesIn(JavaClass settings, String prefix) {
        return settings.getFields().stream()
                .filter(field -> !field.getModifiers().contains(JavaModifier.STATIC))
                .flatMap(field -> namesOf(
                        field,
                        prefix + field.getName().replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT)));
    }

    /** A group is a record within the settings' own. Any other type is made from one value. */
    private static Stream<String> namesOf(JavaField field, String name) {
        var type = field.getRawType();
        if (type.isEquivalentTo(Map.class) && field.getType() instanceof JavaParameterizedType map) {
            return namesIn(map.getActualTypeArguments().get(1).toErasure(), name + ".NAME.");
        }
        return type.isRecord() && type.isNestedClass() ? namesIn(type, name + ".") : Stream.of(name);
    }
}
