package dev.waybill.system.dashboard;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.waybill.system.Site;
import dev.waybill.testkit.BreakableLink;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;

/** A driver's phone, whose network can be cut, and whose camera sees whatever label it is shown. */
final class Phone implements AutoCloseable {

    /** The label trembles, and is askew, blurred and partly in shadow. Everything after the camera is the page's own. */
    private static final String CAMERA = """
            navigator.mediaDevices && (navigator.mediaDevices.getUserMedia = async () => {
                const canvas = Object.assign(document.createElement("canvas"), { width: 1080, height: 1080 });
                const view = canvas.getContext("2d");
                const shadow = view.createLinearGradient(0, 0, 1080, 0);
                shadow.addColorStop(0, "#0002");
                shadow.addColorStop(1, "#0009");
                let label, degrees, tremor = 0;
                window.showLabel = async (png, turn) => {
                    label = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
                    degrees = turn;
                };
                const stream = canvas.captureStream();
                const frames = setInterval(() => {
                    if (!stream.active) clearInterval(frames);
                    view.fillStyle = "#b08d62";
                    view.fillRect(0, 0, 1080, 1080);
                    if (!label) return;
                    view.save();
                    view.translate(540, 540);
                    view.rotate((degrees + tremor) * Math.PI / 180);
                    view.filter = "blur(0.8px)";
                    view.drawImage(label, -350, -525, 700, 1050);
                    view.restore();
                    view.fillStyle = shadow;
                    view.fillRect(0, 0, 1080, 1080);
                    tremor = (tremor + 0.3) % 1.5;
                }, 300);
                return stream;
            });
            """;

    final BreakableLink network;
    final Operator driver;
    final Page page;

    Phone(String dashboard) {
        URI address = URI.create(dashboard);
        network = BreakableLink.to(address.getHost(), address.getPort());
        driver = new Operator("http://" + network.host() + ":" + network.port());
        page = driver.page();
        page.addInitScript(CAMERA);
        holdUpright();
    }

    void holdUpright() {
        page.setViewportSize(390, 780);
    }

    /** Waits until the page would open without a signal. */
    void awaitPageKept() {
        page.evaluate("async () => { await navigator.serviceWorker.ready; }");
    }

    void scan(String button, byte[] labelPdf, int degrees) throws IOException {
        page.evaluate("delete window.showLabel");
        driver.press(button);
        Site.eventually().pollInSameThread().until(() -> (Boolean) page.evaluate("'showLabel' in window"));
        show(labelPdf, degrees);
    }

    void show(byte[] labelPdf, int degrees) throws IOException {
        String png = Base64.getEncoder().encodeToString(picture(labelPdf));
        page.evaluate("([png, degrees]) => showLabel(png, degrees)", List.of(png, degrees));
    }

    static byte[] picture(byte[] pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            var png = new ByteArrayOutputStream();
            ImageIO.write(new PDFRenderer(document).renderImageWithDPI(0, 200, ImageType.GRAY), "png", png);
            return png.toByteArray();
        }
    }

    void sign() {
        Locator pad = page.locator("#signature");
        pad.scrollIntoViewIfNeeded();
        BoundingBox box = pad.boundingBox();
        page.mouse().move(box.x + 30, box.y + 100);
        page.mouse().down();
        for (int stroke = 1; stroke < 6; stroke++) {
            page.mouse().move(box.x + 30 + 45 * stroke, box.y + (stroke % 2 == 0 ? 100 : 40));
        }
        page.mouse().up();
    }

    @Override
    public void close() {
        try (network) {
            page.navigate("about:blank");
            driver.forgive("Failed to load resource");
            driver.close();
        }
    }
}
