package dev.waybill.delivery.round;

import dev.waybill.delivery.rule.Unacceptable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.springframework.http.MediaType;

/** A signature or a photo. Its type is what its bytes are, never what the sender says. */
@SuppressWarnings("ArrayRecordComponent") // It is only stored and served, never compared.
record Picture(String kind, String mediaType, byte[] content) {

    /** Bounds what decoding takes, here and in the browser that shows it. */
    private static final int LONGEST_SIDE = 2048;

    private static final Map<String, String> TYPES =
            Map.of("png", MediaType.IMAGE_PNG_VALUE, "jpeg", MediaType.IMAGE_JPEG_VALUE);

    static Picture checked(String kind, byte[] content) {
        try (var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw noPicture(kind);
            }
            return new Picture(kind, typeOf(kind, readers.next(), input), content);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException damaged) {
            throw noPicture(kind);
        }
    }

    private static String typeOf(String kind, ImageReader reader, ImageInputStream input) throws IOException {
        try {
            String type = TYPES.get(reader.getFormatName().toLowerCase(Locale.ROOT));
            if (type == null) {
                throw noPicture(kind);
            }
            reader.setInput(input, true, true);
            if (Math.max(reader.getWidth(0), reader.getHeight(0)) > LONGEST_SIDE) {
                throw new Unacceptable(kind, "must be at most " + LONGEST_SIDE + " pixels wide and high");
            }
            // Reads all of it, and keeps next to nothing.
            ImageReadParam thumbnail = reader.getDefaultReadParam();
            thumbnail.setSourceSubsampling(16, 16, 0, 0);
            reader.read(0, thumbnail);
            return type;
        } finally {
            reader.dispose();
        }
    }

    private static Unacceptable noPicture(String kind) {
        return new Unacceptable(kind, "must be a PNG or JPEG picture");
    }
}
