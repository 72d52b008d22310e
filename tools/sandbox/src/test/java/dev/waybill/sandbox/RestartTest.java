package dev.waybill.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestartTest {

    @TempDir
    Path data;

    @Test
    void the_ledger_outlives_a_kill_in_the_middle_of_a_write() throws Exception {
        var process = launch();
        Client.Answer shipment;
        try (var output = process.inputReader()) {
            var client = new Client(output.readLine().replaceAll(".* ", ""));
            shipment = client.buy(client.create("order-1", "1 Main St"));
            client.manifest(shipment);
            client.text("+12025550123", client.url() + "/health");
        } finally {
            process.destroyForcibly().waitFor();
        }
        Files.writeString(data.resolve("shipments.jsonl"), "{\"id\": \"shp_", StandardOpenOption.APPEND);

        try (var sandbox = Sandbox.start(SandboxSettings.from(variables("1")))) {
            var client = new Client(sandbox.url());
            assertThat(sandbox.ledger().purchasesFor("order-1")).hasSize(1);
            assertThat(sandbox.ledger().messagesTo("+12025550123")).hasSize(1);
            assertThat(client.manifest(shipment).text("/error/message")).contains("already");
            assertThat(client.buy(shipment).text("/error/code")).isEqualTo("SHIPMENT.POSTAGE.EXISTS");
            await().until(() -> client.read(shipment).text("/tracker/status").equals("delivered"));
        }
    }

    @Test
    void a_label_that_release_1_sold_is_still_there() throws IOException {
        Files.writeString(data.resolve("shipments.jsonl"), """
                {"id":"shp_1","details":{"reference":"order-1",\
                "to":{"id":"adr_1","fields":{"country":"US","street1":"1 Main St","city":"Portland"},"verified":true,"at":"2026-01-01T00:00:00Z"},\
                "from":{"id":"adr_2","fields":{"country":"US"},"verified":false,"at":"2026-01-01T00:00:00Z"},\
                "parcel":{"weight":12.5},"hasCustomsInfo":false,"pdf":true,"at":"2026-01-01T00:00:00Z"},"rates":[],"ratesExpired":false,\
                "postage":{"trackingCode":"94001","rate":{"id":"rate_1","service":"Priority","price":9.00,"days":2},\
                "at":"2026-01-01T00:00:00Z","refundStatus":null,"scans":[],"scannedByHand":false}}
                """);

        try (var sandbox = Sandbox.start(SandboxSettings.from(variables("0")))) {
            var shipment = new Client(sandbox.url()).get("/v2/shipments/shp_1");

            assertThat(shipment.text("/selected_rate/carrier")).isEqualTo("USPS");
            assertThat(shipment.text("/postage_label/label_url")).endsWith(".pdf");
        }
    }

    private Process launch() throws IOException {
        var java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var builder = new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                SandboxApplication.class.getName());
        builder.environment().putAll(variables("0"));
        return builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    }

    private Map<String, String> variables(String pace) {
        return Map.of("SANDBOX_PORT", "0", "SANDBOX_DATA", data.toString(), "SANDBOX_PACE_MS", pace);
    }
}
