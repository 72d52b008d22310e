package dev.waybill.sandbox;

import dev.waybill.sandbox.control.Controls;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a sandbox starts with. {@link Controls} changes the pace and the callback URLs later.
 *
 * @param data the folder that keeps the ledger, or null to keep it in memory only
 * @param webhookUrl where tracker events go
 * @param inboundUrl where customers' text messages go
 * @param pace the time between two scans of a parcel, or zero for parcels that stand still
 */
public record SandboxSettings(
        InetSocketAddress address,
        @Nullable Path data,
        String apiKey,
        String webhookSecret,
        @Nullable String webhookUrl,
        String accountSid,
        String authToken,
        @Nullable String inboundUrl,
        Duration pace) {

    /** Reads the {@code SANDBOX_*} variables, each of which has a default. */
    public static SandboxSettings from(Map<String, String> variables) {
        var data = variables.get("SANDBOX_DATA");
        return new SandboxSettings(
                new InetSocketAddress(
                        variables.getOrDefault("SANDBOX_ADDRESS", "127.0.0.1"),
                        number(variables, "SANDBOX_PORT", 8090)),
                data == null ? null : Path.of(data),
                variables.getOrDefault("SANDBOX_API_KEY", Sandbox.API_KEY),
                variables.getOrDefault("SANDBOX_WEBHOOK_SECRET", Sandbox.WEBHOOK_SECRET),
                variables.get("SANDBOX_WEBHOOK_URL"),
                variables.getOrDefault("SANDBOX_ACCOUNT_SID", Sandbox.ACCOUNT_SID),
                variables.getOrDefault("SANDBOX_AUTH_TOKEN", Sandbox.AUTH_TOKEN),
                variables.get("SANDBOX_INBOUND_URL"),
                Duration.ofMillis(number(variables, "SANDBOX_PACE_MS", 6000)));
    }

    private static int number(Map<String, String> variables, String name, int fallback) {
        var value = variables.getOrDefault(name, String.valueOf(fallback));
        if (!value.matches("\\d{1,9}")) {
            throw new IllegalArgumentException("%s must be a whole number, not \"%s\".".formatted(name, value));
        }
        return Integer.parseInt(value);
    }
}
