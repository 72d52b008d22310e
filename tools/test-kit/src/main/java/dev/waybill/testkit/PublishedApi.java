package dev.waybill.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.node.ObjectNode;

/** Holds a running service to its OpenAPI description in {@code docs/openapi}. */
public final class PublishedApi {

    private PublishedApi() {}

    /** Fails on a breaking change, and on any other until {@code -Dwaybill.publish} has written it to the file. */
    public static void check(String service, String baseUrl) throws IOException {
        Path file = Path.of(System.getProperty("waybill.root"), "docs", "openapi", service + ".json");
        var served = (ObjectNode)
                new Api(baseUrl, "none").get("/v3/api-docs").expect(200).json();
        JsonNode examples = Api.JSON.readTree(Path.of(
                System.getProperty("waybill.root"), service, "src/main/resources/api-examples", service + ".json"));
        assertThat(examples.propertyNames())
                .as("the bodies that have an example")
                .allMatch(name -> served.at("/components/schemas/" + name).has("examples"));
        if (Files.exists(file)) {
            assertThat(BreakingChanges.between(Api.JSON.readTree(file), served))
                    .as("breaking changes to %s", file)
                    .isEmpty();
        }
        if (Boolean.getBoolean("waybill.publish")) {
            Files.createDirectories(file.getParent());
            var writer =
                    Api.JSON.writer(SerializationFeature.INDENT_OUTPUT).with(JsonNodeFeature.WRITE_PROPERTIES_SORTED);
            Files.writeString(file, writer.writeValueAsString(served) + "\n");
        }
        assertThat(differences(Api.JSON.readTree(file), served))
                .as("changes to %s; publish them by running this test with -Dwaybill.publish", file)
                .isEmpty();
    }

    /** Everything but prose that only one of the two says. */
    static List<String> differences(JsonNode published, JsonNode served) {
        Set<String> before = factsOf(published);
        Set<String> after = factsOf(served);
        return Stream.concat(
                        before.stream().filter(fact -> !after.contains(fact)).map(fact -> "gone: " + fact),
                        after.stream().filter(fact -> !before.contains(fact)).map(fact -> "new: " + fact))
                .toList();
    }

    /** One line for each value, in which the order of an array does not count. */
    private static Set<String> factsOf(JsonNode description) {
        Set<String> facts = new TreeSet<>();
        collect("", description, facts);
        return facts;
    }

    private static void collect(String path, JsonNode node, Set<String> facts) {
        if (node.isArray()) {
            node.forEach(item ->
                    collect(item.has("name") ? path + " " + item.get("name").asString() : path, item, facts));
        } else if (node.isObject()) {
            node.properties().stream()
                    .filter(field -> path.endsWith(" properties") || !BreakingChanges.PROSE.contains(field.getKey()))
                    .forEach(field -> collect(path + " " + field.getKey(), field.getValue(), facts));
        } else {
            facts.add(path + " = " + node.asString());
        }
    }
}
