package dev.waybill.delivery.label;

import dev.waybill.contracts.Address;
import dev.waybill.delivery.Zpls;
import dev.waybill.delivery.label.LabelContent.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** What the tests of labels and papers print. With {@code -Dwaybill.screenshots=DIR} they keep it, to be looked at. */
final class Samples {

    static final String CODE = "WBMBPQ4R2A7K3XD9";
    static final LabelPrinter PRINTER = new LabelPrinter(List.of());
    static final Address SHOP =
            new Address("Harbour Goods", "12 Dock Rd", null, "Columbus", "OH", "43215", "US", null, "614-555-0100");
    static final Address ADA =
            new Address("Ada Example", "1 Main St", "Flat 2", "Portland", "ME", "04101", "US", "Example & Co", null);

    private Samples() {}

    static LabelContent labelTo(Address to) {
        return new LabelContent(SHOP, to, CODE, "web-1001", 700, Service.STANDARD, null, null, null);
    }

    static byte[] kept(String name, LabelFile file) throws IOException {
        String folder = System.getProperty("waybill.screenshots");
        if (folder != null) {
            Path directory = Files.createDirectories(Path.of(folder));
            if (file.type().equals(LabelFile.ZPL)) {
                ImageIO.write(
                        new Zpls(file.content()).picture(),
                        "png",
                        directory.resolve(name + "-zpl.png").toFile());
            } else {
                Files.write(directory.resolve(name + ".pdf"), file.content());
            }
        }
        return file.content();
    }
}
