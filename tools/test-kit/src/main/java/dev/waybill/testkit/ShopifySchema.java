package dev.waybill.testkit;

import dev.waybill.servers.Command;
import dev.waybill.servers.ServerFailure;
import dev.waybill.servers.UserCache;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Assumptions;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Shopify's published schema, which is not part of this repository. It is fetched into the user's cache once. */
public final class ShopifySchema {

    private static final String PACKAGE = "@shopify/dev-mcp@1.16.0";
    private static final String FILE = "package/dist/data/admin_2026-10.json.gz";

    private ShopifySchema() {}

    /** The result of an introspection query. Skips the calling test if it cannot be had; with {@code CI=true} that fails. */
    public static Map<String, Object> introspection() {
        var cached = UserCache.folder().resolve("shopify-1.16.0-admin-2026-10.json.gz");
        try {
            if (!Files.exists(cached)) {
                fetchInto(cached);
            }
            try (var json = new GZIPInputStream(Files.newInputStream(cached))) {
                return JsonMapper.shared()
                        .reader()
                        .at("/data")
                        .forType(new TypeReference<Map<String, Object>>() {})
                        .readValue(json);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (ServerFailure e) {
            if (Boolean.parseBoolean(System.getenv("CI"))) {
                throw e;
            }
            return Assumptions.abort("Needs npm, to fetch Shopify's schema. " + e.getMessage());
        }
    }

    /** The package is only unpacked: none of its code runs. */
    private static void fetchInto(Path cached) throws IOException {
        var folder = Files.createTempDirectory(cached.getParent(), "shopify");
        var archive = folder.resolve("shopify-dev-mcp-1.16.0.tgz");
        var unpacked = folder.resolve(Path.of(FILE).getFileName());
        try {
            Command.run(Command.of("npm", "pack", "--loglevel=error", "--ignore-scripts", PACKAGE)
                    .directory(folder.toFile()));
            Command.run(Command.of("tar", "-xzf", archive, "-C", folder, "--strip-components=3", FILE));
            Files.move(unpacked, cached, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            for (var leftover : List.of(archive, unpacked, folder)) {
                Files.deleteIfExists(leftover);
            }
        }
    }
}
