package dev.waybill.dashboard.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.net.URLDecoder;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A request whose body {@link Doorstep} has read. To the filters and pages behind that, it has only just come in. */
final class ReceivedForm extends HttpServletRequestWrapper {

    private final Map<String, String[]> fields = new HashMap<>();

    ReceivedForm(HttpServletRequest request, String body) {
        super(request);
        try {
            for (String field : body.split("&", -1)) {
                String[] parts = field.split("=", 2);
                if (parts.length == 2) {
                    fields.put(URLDecoder.decode(parts[0], UTF_8), new String[] {URLDecoder.decode(parts[1], UTF_8)});
                }
            }
        } catch (IllegalArgumentException notAForm) {
            fields.clear();
        }
    }

    @Override
    public DispatcherType getDispatcherType() {
        return DispatcherType.REQUEST;
    }

    @Override
    public @Nullable String getParameter(String name) {
        String[] values = fields.get(name);
        return values == null ? null : values[0];
    }

    @Override
    public String @Nullable [] getParameterValues(String name) {
        return fields.get(name);
    }

    @Override
    public Enumeration<String> getParameterNames() {
        return Collections.enumeration(fields.keySet());
    }

    @Override
    public Map<String, String[]> getParameterMap() {
        return Collections.unmodifiableMap(fields);
    }
}
