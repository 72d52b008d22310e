package dev.waybill.system;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Which module may use which, checked on the compiled classes. */
class LayoutTest {

    private static final Map<String, List<String>> MAY_USE = Map.ofEntries(
            Map.entry("contracts", List.of()),
            Map.entry("messaging", List.of()),
            Map.entry("servicekit", List.of("contracts", "messaging")),
            Map.entry("orders", List.of("contracts", "messaging", "servicekit")),
            Map.entry("delivery", List.of("contracts", "messaging", "servicekit")),
            Map.entry("dashboard", List.of("contracts")),
            Map.entry("servers", List.of()),
            Map.entry("sandbox", List.of()),
            Map.entry("testkit", List.of("servers")),
            Map.entry("launcher", List.of("servers")),
            Map.entry("peer", List.of("contracts")),
            // The job benchmark also runs workers inside its own process, and the sale's adds a route to a service.
            Map.entry(
                    "benchmarks",
                    List.of("servers", "sandbox", "launcher", "testkit", "messaging", "contracts", "servicekit")));

    private static JavaClasses waybill;

    @BeforeAll
    static void readEveryModule() throws IOException {
        Path root = Path.of(System.getProperty("waybill.root"));
        try (Stream<Path> top = Files.list(root);
                Stream<Path> tools = Files.list(root.resolve("tools"))) {
            Stream<Path> compiled = Stream.concat(top, tools).map(module -> module.resolve("target/classes"));
            waybill = new ClassFileImporter()
                    .importPaths(compiled.filter(Files::isDirectory).toList());
        }
    }

    static Set<String> modules() {
        return new TreeSet<>(MAY_USE.keySet());
    }

    @ParameterizedTest
    @MethodSource("modules")
    void a_module_uses_only_those_that_it_may(String module) {
        String[] allowed = packagesOf(Stream.concat(Stream.of(module), MAY_USE.get(module).stream()));

        noClasses()
                .that()
                .resideInAnyPackage(packagesOf(Stream.of(module)))
                .should()
                .dependOnClassesThat(resideInAPackage("dev.waybill..").and(not(resideInAnyPackage(allowed))))
                .check(waybill);
    }

    @Test
    void every_class_belongs_to_a_module_with_a_rule() {
        classes()
                .should()
                .resideInAnyPackage(packagesOf(MAY_USE.keySet().stream()))
                .check(waybill);
    }

    @Test
    void the_contracts_need_neither_spring_nor_jpa() {
        noClasses()
                .that()
                .resideInAPackage("dev.waybill.contracts..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "jakarta.persistence..")
                .check(waybill);
    }

    @Test
    void the_dashboard_has_no_database() {
        noClasses()
                .that()
                .resideInAPackage("dev.waybill.dashboard..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "javax.sql..", "org.springframework.jdbc..", "jakarta.persistence..")
                .check(waybill);
    }

    private static String[] packagesOf(Stream<String> modules) {
        return modules.map(module -> "dev.waybill." + module + "..").toArray(String[]::new);
    }
}
