package carteado

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import java.io.File
import java.io.FileOutputStream
import java.nio.file.Files
import java.nio.file.StandardCopyOption

/** Keeps a few small values between runs of the app. */
interface Store {
    suspend fun read(key: String): String?

    /** Has stored the value, or with null removed it, by the time that it returns. */
    suspend fun write(key: String, value: String?)
}

/** Keeps each value in a file of a folder. */
class FileStore(private val folder: File) : Store {
    override suspend fun read(key: String) = withContext(Dispatchers.IO) {
        synchronized(this@FileStore) { File(folder, key).takeIf { it.exists() }?.readText() }
    }

    override suspend fun write(key: String, value: String?): Unit = withContext(Dispatchers.IO) {
        val file = File(folder, key).toPath()
        synchronized(this@FileStore) {
            if (value == null) {
                Files.deleteIfExists(file)
            } else {
                Files.move(draftOf(value).toPath(), file, StandardCopyOption.ATOMIC_MOVE)
            }
        }
    }

    private fun draftOf(value: String): File {
        folder.mkdirs()
        val draft = File(folder, "draft")
        FileOutputStream(draft).use {
            it.write(value.encodeToByteArray())
            it.fd.sync()
        }
        return draft
    }
}
