package dev.waybill.benchmarks.sale;

import static java.util.Objects.requireNonNull;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.util.FileSystemUtils;

/** A temporary folder with the classes of {@link BareController} alone, for an order service to load beside its own. */
final class BareEndpoint implements AutoCloseable {

    private final Path folder;

    BareEndpoint() throws IOException {
        folder = Files.createTempDirectory("waybill-bare");
        Path target = Files.createDirectories(
                folder.resolve(BareController.class.getPackageName().replace('.', '/')));
        for (Class<?> type : BareController.class.getNestMembers()) {
            String file = type.getName().substring(type.getPackageName().length() + 1) + ".class";
            try (var content = requireNonNull(type.getResourceAsStream(file))) {
                Files.copy(content, target.resolve(file));
            }
        }
    }

    Installation.Builder addTo(Installation.Builder installation) {
        return installation
                .classPath(Part.ORDER_SERVICE, folder)
                .set(Part.ORDER_SERVICE, "spring.main.sources", BareController.class.getName());
    }

    @Override
    public void close() throws IOException {
        FileSystemUtils.deleteRecursively(folder);
    }
}
