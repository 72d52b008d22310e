package dev.waybill.messaging.outbox;

import dev.waybill.messaging.Message;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Messages that share a row of the outbox, since a row costs far more than its bytes. A lone one is stored as it is.
 * Of several, the body holds each one's topic, subject, length and bytes. Every later release must read that.
 */
record Bundle(List<Message> messages) {
    /** The step of the outbox's ids. */
    static final int MOST_MESSAGES = 50;

    private static final int MOST_BYTES = 128 << 10;

    /** A message that is too large for one gets its own. */
    static List<Bundle> of(List<Message> messages, int most) {
        List<Bundle> bundles = new ArrayList<>();
        for (int from = 0, to; from < messages.size(); from = to) {
            long bytes = messages.get(from).body().length;
            for (to = from + 1; to < messages.size() && to - from < Math.min(most, MOST_MESSAGES); to++) {
                bytes += messages.get(to).body().length;
                if (bytes > MOST_BYTES) {
                    break;
                }
            }
            bundles.add(new Bundle(messages.subList(from, to)));
        }
        return bundles;
    }

    static Bundle read(Message row, int count) {
        if (count == 1) {
            return new Bundle(List.of(row));
        }
        try (var body = new DataInputStream(new ByteArrayInputStream(row.body()))) {
            List<Message> messages = new ArrayList<>(count);
            while (messages.size() < count) {
                messages.add(new Message(body.readUTF(), body.readUTF(), body.readNBytes(body.readInt())));
            }
            return new Bundle(messages);
        } catch (IOException cutShort) {
            throw new UncheckedIOException(cutShort);
        }
    }

    Message asRow() {
        Message first = messages.get(0);
        if (messages.size() == 1) {
            return first;
        }
        var bytes = new ByteArrayOutputStream(messages.stream()
                .mapToInt(message -> message.body().length + 100)
                .sum());
        try (var body = new DataOutputStream(bytes)) {
            for (Message message : messages) {
                body.writeUTF(message.topic());
                body.writeUTF(message.subject());
                body.writeInt(message.body().length);
                body.write(message.body());
            }
        } catch (IOException overlongName) {
            throw new UncheckedIOException(overlongName);
        }
        return new Message(first.topic(), first.subject(), bytes.toByteArray());
    }
}
