package dev.waybill.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.json.JsonMapper;

class AlertRulesTest {

    private static final Path RULES = Path.of(System.getProperty("waybill.root"), "docs", "examples", "alerts.yml");

    /** A metric with its selector. Of the names without an underscore, only Prometheus's own {@code up} is a metric. */
    private static final Pattern METRIC = Pattern.compile("\\b([a-z]+_\\w+)\\{([^}]*)}");

    private static final Pattern OWN_LABEL = Pattern.compile("(?<![a-z])(?!job=)[a-z]+=\"[^\"]*\"");

    private final Site site = Operated.site();

    @Test
    void every_metric_and_label_that_a_rule_names_is_served_to_a_viewer() throws IOException {
        site.orders().get("/orders").expect(200);
        List<String> served = Operated.SERVICES.stream()
                .map(service -> new Api(
                        site.installation().url(service), site.installation().key("viewer")))
                .flatMap(api ->
                        api.get("/actuator/prometheus").expect(200).body().lines())
                .filter(line -> !line.endsWith(" NaN"))
                .toList();
        List<String> expressions = JsonMapper.shared()
                .valueToTree(new Yaml().<Object>load(Files.readString(RULES)))
                .findValuesAsString("expr");

        assertThat(expressions).isNotEmpty().allSatisfy(expression -> {
            assertThat(METRIC.matcher(expression).replaceAll(""))
                    .as("metrics without a selector")
                    .doesNotContain("_");
            METRIC.matcher(expression).results().forEach(metric -> assertServed(metric, served));
        });
    }

    private static void assertServed(MatchResult metric, List<String> served) {
        List<String> labels = OWN_LABEL
                .matcher(metric.group(2))
                .results()
                .map(MatchResult::group)
                .toList();
        assertThat(served.stream().filter(line -> line.matches(metric.group(1) + "[{ ].*")))
                .as(metric.group())
                .anyMatch(line -> labels.stream().allMatch(line::contains));
    }
}
