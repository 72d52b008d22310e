package dev.waybill.system.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Part;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The published description is fit to generate from. The generator's jar also holds the client's libraries. */
class GeneratedClientTest {

    private static final Path ROOT = Path.of(System.getProperty("waybill.root"));
    private static final Path PROGRAM = ROOT.resolve("system-tests/src/test/resources/generated-client");

    /** The build fetches it, and keeps it off the class path: it bundles an annotation processor and a log's settings. */
    private static final Path GENERATOR = Path.of(
            System.getProperty("localRepository", System.getProperty("user.home") + "/.m2/repository"),
            "org/openapitools/openapi-generator-cli/7.27.0/openapi-generator-cli-7.27.0.jar");

    private final Site site = Site.withSandbox();

    @TempDir
    private Path work;

    @Test
    void a_generated_client_places_an_order_and_follows_it_to_its_label() throws Exception {
        Range range = site.newRange();
        run(
                "java",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                GENERATOR,
                "generate",
                "--input-spec=" + ROOT.resolve("docs/openapi/order-service.json"),
                "--generator-name=java",
                "--library=native",
                "--global-property=apis=Orders,models,supportingFiles,apiDocs=false,modelDocs=false,apiTests=false,modelTests=false",
                "--additional-properties=invokerPackage=client,apiPackage=client.api,modelPackage=client.model,openApiNullable=false");
        run(
                "javac",
                "-J-XX:TieredStopAtLevel=1",
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-cp",
                GENERATOR,
                "-sourcepath",
                "src/main/java",
                "-d",
                "classes",
                PROGRAM.resolve("Generated.java"),
                PROGRAM.resolve("PlaceAndFollow.java"));

        List<String> said = run(
                "java",
                "-cp",
                "classes" + File.pathSeparator + GENERATOR,
                "PlaceAndFollow",
                site.installation().url(Part.ORDER_SERVICE),
                site.installation().key("shop"),
                range.sku());

        assertThat(said)
                .containsExactly(
                        "placed accepted 25.00",
                        "labelled "
                                + range.orders()
                                        .get(0)
                                        .at("/shipment/trackingCode")
                                        .asString(),
                        "refused 404");
    }

    /** Runs a tool of this JDK in the work folder, and returns what it printed. */
    private List<String> run(String tool, Object... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", tool).toString()));
        List.of(arguments).forEach(argument -> command.add(argument.toString()));
        Path output = work.resolve("output.txt");
        Process process = new ProcessBuilder(command)
                .directory(work.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("%s ended", tool)
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        List<String> lines = Files.readAllLines(output);
        assertThat(process.exitValue())
                .as("%s: %s", tool, String.join("\n", lines))
                .isZero();
        return lines;
    }
}
